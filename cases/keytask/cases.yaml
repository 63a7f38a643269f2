version: 1
title: Key Task
solution: ../../solver-keytask/src/main/java/Main.java
limits: {time: 1s, memory: 32MiB}
languages: {java: {time: 3s}}
compare: exact
validator: tools/Validator.java
generator: tools/Generator.java
submit: {hdu: 1885}
solutions:
  - {source: solutions/BreadthFirst.java, expect: AC}
  - {source: solutions/AnyKeyOpens.java, expect: WA}
  - {source: solutions/SpendsKeys.java, expect: WA}
  - {source: solutions/VisitsOnce.java, expect: WA}
  - {source: solutions/SharesKeys.java, expect: WA}
  - {source: solutions/StartIsAWall.java, expect: WA}
  - {source: solutions/OneExit.java, expect: WA}
  - {source: solutions/WrapsAround.java, expect: WA}
  - {source: solutions/SaysOneStep.java, expect: WA}
  - {source: solutions/BlankLines.java, expect: PE}
  - {source: solutions/SeenInAList.java, expect: TLE}
  - {source: solutions/SmallQueue.java, expect: RTE}
cases:
  - name: sample
    note: From the statement.
  - name: smallest
    note: A map of one square, then exits one step away in each direction. It is "1 steps".
  - name: unreachable
    note: No exit, an exit behind walls, one that only touches at a corner, and a key behind its own
      door.
  - name: key-colours
    note: Each key opens the doors of its own colour and of no other.
  - name: keys-are-kept
    note: One key opens many doors, and the same door twice. A second key of a colour changes
      nothing.
  - name: walk-back
    note: A key in a dead end means crossing old squares again, the start among them.
  - name: keys-stay-on-their-path
    note: A key helps only the path that fetched it, and going round a door can beat fetching its
      key.
  - name: many-exits
    note: The nearest exit is neither the first nor the last in the text, or a nearer one is locked.
  - name: edges
    note: The map has no outer wall. A step off it neither escapes nor comes back on the other side.
  - name: leftovers
    note: Small maps after a larger one. Its squares, exits, keys and visits must be forgotten.
  - name: largest
    note: Two open maps of 100 by 100 in which all 16 key sets reach nearly every square. Catches
      small queues and slow searches.
  - name: longest
    note: One winding corridor walked five times over. Catches deep recursion and a low bound on the
      answer.
  - name: many-largest
    generate: tools/Largest.java open 100
    note: 100 maps of 100 by 100, so that `judge time` has something to measure.
