version: 1
title: The New Villa
solution: ../../solver-villa/src/main/java/Main.java
limits: {time: 3s, memory: 128MiB}
compare: exact
checker: {source: tools/Checker.java, protocol: testlib}
validator: tools/Validator.java
generator: tools/Generator.java
submit: {uva: 321, poj: 1137}
solutions:
  - {source: solutions/BreadthFirst.java, expect: AC}
  - {source: solutions/HighRoomsFirst.java, expect: AC}
  - {source: solutions/WalksInTheDark.java, expect: WA}
  - {source: solutions/SwitchesOwnLight.java, expect: WA}
  - {source: solutions/LeavesLightsOn.java, expect: WA}
  - {source: solutions/OneWayDoors.java, expect: WA}
  - {source: solutions/TwoWaySwitches.java, expect: WA}
  - {source: solutions/DepthFirst.java, expect: WA}
  - {source: solutions/MissesOneRoom.java, expect: WA}
  - {source: solutions/StopsAtAnyZero.java, expect: WA}
  - {source: solutions/NoLastBlankLine.java, expect: PE}
  - {source: solutions/BellmanFord.java, expect: TLE}
  - {source: solutions/HundredPairs.java, expect: RTE}
cases:
  - name: sample
    note: From the statement.
  - name: smallest
    note: One room takes 0 steps, and a villa without doors or switches does not end the input.
  - name: unreachable
    note: No door to the bedroom, no switch for its light, and no way to darken the hallway.
  - name: dark-rooms
    note: A room must be lit before it is entered, even if its switch is inside.
  - name: own-light
    note: The light of the current room stays on, even when switching it off would save steps.
  - name: lights-off
    note: Reaching the bedroom is not enough. The plan passes through it to switch the other lights
      off.
  - name: directions
    note: Doors work both ways, however they are listed. Switches work one way.
  - name: many-plans
    note: Several plans are shortest and others are longer. The checker must accept any of the first
      kind alone.
  - name: repeated-pairs
    note: Pairs repeat or name one room twice, over 100 of each kind. A switch listed twice is still
      a switch.
  - name: leftovers
    note: Each villa lacks a door or a switch that the one before it had.
  - name: largest
    note: Forty villas of 10 rooms, one with every door and switch. Catches slow searches.
  - name: long-plan
    note: A villa whose shortest plan has 87 steps. Catches a low bound on the length.
  - name: published
    note: The input published with the original C++ submission. It has trailing spaces.
  - name: many-largest
    generate: tools/Largest.java 20 35 400
    note: 400 villas of 10 rooms, so that `judge time` has something to measure.
  - name: most-pairs
    note: A villa with as many doors and switches as the spec allows.
