cases:
  - name: big
    note: "Found by hack with t = 1, n = 20000, k = 10267, the edges (u, v) random, the values of a random. a.sh got WA."
    answer: big.ans
    from-spec: "1 100+ 't[tests]=least'"
    spec: "t tests {n k; n-1 times {u v}; a[n]}\n1 <= t <= 10; 2 <= n <= 2e4; sum n <= 2e4; 1 <= k, u, v <= n\n(u, v) is tree; 1 <= a_i <= 1e9;"
subtasks:
  - {name: small, points: 30, cases: '1', spec: 'n <= 2'}
  - {name: all, points: 70, cases: ['1', big], combine: mean}
solutions:
  - {source: brute.sh, score: 100}
  - {source: a.sh, expect: {small: AC, all: WA}}
