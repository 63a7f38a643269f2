# Every key that the first release reads. Users keep such files, so this one never changes.
version: 1
title: The New Villa
solution: Main.java
limits:
  time: 3s
  memory: 128MiB
  output: 1 MB
  stack: 32MiB
  compile: 20000ms
  tools: {time: 5s, memory: 1GiB, output: 8MiB, stack: 8MiB, compile: 9s}
languages: {python: {time: 9s}}
compare: tokens
tolerance: 1e-6
checker: {source: tools/Checker.java, protocol: testlib}
interactor: {source: tools/talk.py, protocol: icpc}
validator: tools\Validator.java
generator: tools/my gen.py
submit: {uva: 321}
solutions:
  - {source: tools/wrong.c, expect: WA, note: Walks in the dark.}
  - source: Main.java
cases:
  - name: sample
    note: From the statement.
  - {name: large, input: big/1.txt, answer: big/1.expected}
  - {name: windows, raw: true}
  - short
