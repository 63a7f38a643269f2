statement: statement.tex
limits: {time: 2s, memory: 256MiB}
solution: solution.cpp
grader: [grader.cpp, sum.h]  # each solution is built with those of its language
subtasks:  # each earns its points times its least outcome
  - {name: small, points: 30, cases: [sample, 'small/*'], spec: 'a_i <= 1000'}
  - {name: all, points: 70, cases: '*'}
solutions:
  - {source: overflow.cpp, score: 30}
cases:  # from-spec takes a seed, a size up to 100, reach and patterns; the solution gives the answer
  - name: sample
  - {name: small/1, from-spec: '1 1 reach n=least a=least', subtask: small}
  - {name: small/2, from-spec: '2 100 reach', subtask: small}
  - {name: large/1, from-spec: '3 100 reach a=greatest'}
