statement: statement.tex
limits: {time: 2s, memory: 256MiB}
solution: solution.cpp
grader: [grader.cpp, sum.h]  # each solution is built with those of its language
subtasks:  # each earns its points times its least outcome
  - {name: small, points: 30, cases: [sample, 'small/*'], spec: 'a_i <= 1000'}
  - {name: all, points: 70, cases: '*'}
solutions:
  - {source: overflow.cpp, score: 30}
cases:  # from-spec takes a seed, a size up to 100 and patterns; the solution gives the answer
  - name: sample
  - {name: small/1, from-spec: '1 50', spec: 'n; a[n]; 1 <= n <= 1e5; 1 <= a_i <= 1000'}
  - {name: large/1, from-spec: '2 100'}
  - {name: large/2, from-spec: '3 100 a=greatest'}
