# What each real judge demands, how it builds, and where it lives. docs/judges.md describes the
# keys, and a user's judges.yaml overrides any of them. Nothing here was confirmed on a live site:
# "sources" names the stored copies that were read, each with its date where it has one, and
# "unconfirmed" names the keys that none of them states.
uva:
  class: Main
  public: false
  java: 8
  c: c90
  cpp: c++11
  newest-cpp: 14
  python: "3.5"
  macros: [ONLINE_JUDGE]
  client: uva
  url: https://onlinejudge.org
  verdict-url: https://uhunt.onlinejudge.org/api
  page: index.php?option=com_onlinejudge&Itemid=25
  languages: {java: 2, c: 1, cpp: 5, pas: 4, py: 6}
  language-names:
    1: ANSI C (GCC 5.3.0)
    2: Java 8 (OpenJDK 1.8.0)
    3: C++98 (GCC 5.3.0)
    4: Pascal (Free Pascal 3.0.0)
    5: C++11 (GCC 5.3.0)
    6: Python 3.5.1
  sources:
    https://github.com/AlgoJudge/AlgoJudge-External-Runner/blob/6af60ec/docs/UVA.md: 2026-08-16
  unconfirmed: [class, public]
hdu:
  class: Main
  public: true
  java: 5
  c: gnu99
  cpp: gnu++11
  newest-cpp: 14
  macros: [ONLINE_JUDGE]
  windows: true
  min-size: 50B
  max-size: 64KiB
  client: hdu
  url: https://acm.hdu.edu.cn
  page: submit.php?pid={problem}
  languages: {java: 5, c: 1, cpp: 0, pas: 4, cs: 6}
  language-names: {0: G++, 1: GCC, 2: C++, 3: C, 4: Pascal, 5: Java, 6: "C#"}
  sources:
    a mirror of http://acm.hdu.edu.cn/faq.php: undated
  unconfirmed: [class, java, c, cpp, newest-cpp, windows, min-size, max-size]
poj:
  class: Main
  public: true
  java: 5
  c: gnu99
  cpp: gnu++98
  newest-cpp: 98
  macros: [ONLINE_JUDGE]
  windows: true
  url: http://poj.org
  page: submit?problem_id={problem}
  languages: {java: Java, c: GCC (MinGW 4.4.0), cpp: G++ (MinGW 4.4.0)}
  sources:
    http://poj.org/page?id=1000: undated
  unconfirmed: [class, java, c, cpp, newest-cpp, macros, windows]
kattis:
  class: Main
  public: true
  java: 21
  c: gnu17
  cpp: gnu++23
  pypy: true
  macros: []
  stack: unlimited
  java-stack: 64MiB
  client: kattis
  url: https://open.kattis.com
  page: problems/{problem}/submit
  languages:
    {java: Java, c: C, cpp: C++, py: Python 3, cs: "C#", go: Go, rs: Rust, kt: Kotlin, js: JavaScript (Node.js)}
  sources:
    https://open.kattis.com/languages/cpp: 2026-11-17
    https://open.kattis.com/contests/j6s36c/languages/java: undated
    https://2020.nwerc.eu/system: "2020"
    https://github.com/Kattis/problemtools/blob/a185fe9/problemtools/config/languages.yaml: 2026-08-21
    https://github.com/Kattis/kattis-cli/blob/e9b036b/submit.py: 2025-06-01
domjudge:
  class: Main
  public: true
  java: 17
  # DOMjudge names no standard, so these are the defaults of GCC 11 to 14.
  c: gnu17
  cpp: gnu++17
  pypy: true
  macros: []
  stack: unlimited
  java-stack: 64MiB
  java-heap-reserve: 128MiB
  max-size: 256KiB
  client: domjudge
  page: team/submit
  languages: {java: java, c: c, cpp: cpp, py: python3, kt: kotlin, js: javascript}
  language-names: {java: Java, c: C, cpp: C++, python3: Python 3, kotlin: Kotlin, javascript: JavaScript}
  sources:
    https://github.com/DOMjudge/domjudge/tree/a023fd3/sql/files/defaultdata: 2026-03-29
    https://github.com/DOMjudge/domjudge/blob/a023fd3/judge/runguard.cc: 2026-03-29
  unconfirmed: [java, c, cpp]
codeforces:
  java: 21
  c: c11
  cpp: c++23
  python: "3.10"
  pypy: true
  macros: [ONLINE_JUDGE]
  windows: true
  stack: 256MiB
  java-stack: 64MiB
  max-size: 64KiB
  url: https://codeforces.com
  page:
    '(\d{6,})([A-Za-z]\d*)': gym/{1}/submit/{2}
    '(\d+)([A-Za-z]\d*)': contest/{1}/submit/{2}
    '.*': problemset/submit
  languages:
    c: GNU GCC C11 5.1.0
    cpp: GNU G++23 14.2 (64 bit, msys2)
    java: Java 21 64bit
    py: PyPy 3.10 (7.3.15, 64bit)
  sources:
    https://codeforces.com/blog/entry/133046: 2024-08-22
  unconfirmed: [java, c, python, pypy, java-stack, max-size, page]
atcoder:
  java: 24
  cpp: gnu++23
  python: "3.13"
  macros: [ONLINE_JUDGE, ATCODER, NOMINMAX]
  flags: >-
    -fconstexpr-depth=1024 -fconstexpr-loop-limit=524288 -fconstexpr-ops-limit=2097152
    -ftrivial-auto-var-init=zero -march=native
  stack: unlimited
  java-stack: unlimited
  max-size: 512KiB
  url: https://atcoder.jp
  page:
    '([\w-]+):(\w+)': contests/{1}/submit?taskScreenName={2}
    '(\w+)_\w+': contests/{1}/submit?taskScreenName={problem}
  languages:
    cpp: C++23 (GCC 15.2.0)
    java: Java24 (OpenJDK 24.0.2)
    py: Python (CPython 3.13.7)
  sources:
    https://github.com/jcg9129/cpp-distill/blob/05a9050/data/judges/atcoder.toml: 2026-11-15
    https://atcoder.jp/contests/abc262/rules: undated
  unconfirmed: [java, python, stack, java-stack, max-size, page]
cses:
  java: 11
  c: c99
  cpp: c++20
  python: "3.9"
  pypy: true
  macros: []
  max-size: 128KiB
  url: https://cses.fi
  page: problemset/submit/{problem}/
  languages:
    c: C (gcc 13.3.0)
    cpp: C++20 (g++ 13.3.0)
    java: Java 11
    py: Python3 (PyPy 3.9.18)
  sources:
    https://cses.fi/howto: 2026-11-17
    https://cses.fi/234/text/1596/: "2019"
  unconfirmed: [page]
