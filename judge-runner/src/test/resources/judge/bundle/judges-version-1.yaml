# What each real judge demands and where it lives. None of this was confirmed on a live site, so
# where accounts differ the strictest is taken. A user's judges.yaml overrides any key.
uva:
  class: Main
  public: false
  java: 8
  client: uva
  url: https://onlinejudge.org
  verdict-url: https://uhunt.onlinejudge.org/api
  page: index.php?option=com_onlinejudge&Itemid=25
  languages: {java: 2, c: 1, cpp: 5, pas: 4, py: 6}
hdu:
  class: Main
  public: true
  java: 5
  min-size: 50B
  max-size: 64KiB
  client: hdu
  url: https://acm.hdu.edu.cn
  page: submit.php?pid={problem}
  languages: {java: 5, c: 1, cpp: 0, pas: 4, cs: 6}
poj:
  class: Main
  public: true
  java: 5
  url: http://poj.org
  page: submit?problem_id={problem}
kattis:
  class: Main
  public: true
  java: 11
  client: kattis
  url: https://open.kattis.com
  page: problems/{problem}/submit
  languages: {java: Java, c: C, cpp: C++, py: Python 3, cs: "C#", go: Go, rs: Rust}
domjudge:
  class: Main
  public: true
  java: 17
  max-size: 256KiB
  client: domjudge
  page: team/submit
  languages: {java: java, c: c, cpp: cpp, py: python3}
