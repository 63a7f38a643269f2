# The keys are described in docs/languages.md.
java:
  name: Java
  extensions: [java]
  compile: >-
    javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Xmx1g -J-Xss16m
    -encoding UTF-8 -proc:none -nowarn -cp . -sourcepath {library} -d . {sources}
  run: java {options} -cp {dir} {main}
  options: >-
    -XX:+UseSerialGC -Xmx{memory}k -Xms{first}k -Xmn{young}k -Xss{stack}k -XX:StackReservedPages=0
    -XX:+ExitOnOutOfMemoryError -XX:+DisplayVMOutputToStderr -XX:-UsePerfData -Xlog:disable
    -Dfile.encoding=UTF-8 -DONLINE_JUDGE=true
  # Only G1 maps the JDK's archived heap on every version, which shortens the start.
  tool-options: >-
    -XX:+UseG1GC -XX:ParallelGCThreads=2 -XX:TieredStopAtLevel=1 -Xmx{memory}k -Xms8m -Xss{stack}k
    -XX:+ExitOnOutOfMemoryError -XX:+DisplayVMOutputToStderr -XX:-UsePerfData -Xlog:disable
    -Dfile.encoding=UTF-8 -DONLINE_JUDGE=true
  version: javac -version
  overhead: 64MiB
  stack: 64MiB
  out-of-memory: '^(Terminating due to |Exception in thread .*|Caused by: )java\.lang\.OutOfMemoryError(?!: unable to create)'
  uncaught: '^Exception in thread "|^Error: (Main method|Could not find or load)'
  cannot-start: ^Error occurred during initialization of VM|^Error. Could not create the Java
  empty: class Main { public static void main(String[] args) {} }
  install: install a JDK, not only a JRE
c:
  name: C
  extensions: [c]
  compile: gcc -O2 -std=gnu17 -pipe -pthread -DONLINE_JUDGE -I. -o program {sources} -lm
  run: "{dir}/program"
  imports: '^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"'
  empty: int main(void) { return 0; }
  install: apt install gcc
cpp:
  name: C++
  extensions: [cpp, cc, cxx, c++, C]
  compile: g++ -O2 -std=gnu++20 -pipe -pthread -DONLINE_JUDGE -I. -o program {sources}
  run: "{dir}/program"
  precompile: bits/stdc++.h
  out-of-memory: "^terminate called after throwing an instance of 'std::bad_alloc'"
  uncaught: "^terminate called"
  imports: '^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"'
  empty: "#include <iostream>\nint main() {}"
  install: apt install g++
python:
  name: Python 3
  extensions: [py, py3]
  codes: [python3]
  in-packages: pypy
  compile: python3 -I -m py_compile {sources}
  run: python3 -B {dir}/{main}
  locate: [python3, -c, import sys; print(sys.executable)]
  out-of-memory: ^MemoryError
  uncaught: &python-uncaught '^Traceback \(most recent call last\):\n(?s:.*?)^\S'
  imports: &python-imports '^[ \t]*(?:from|import)[ \t]+(\w+)'
  import-suffix: .py
  empty: pass
  install: apt install python3
pypy:
  name: PyPy 3
  extensions: [py, py3]
  codes: [python3]
  compile: pypy3 -I -m py_compile {sources}
  run: pypy3 -B {dir}/{main}
  locate: [pypy3, -c, import sys; print(sys.executable)]
  out-of-memory: ^MemoryError
  uncaught: *python-uncaught
  imports: *python-imports
  import-suffix: .py
  empty: pass
  install: apt install pypy3
python2:
  name: Python 2
  extensions: [py, py2]
  shebang: "#!.*(python|pypy)2"
  compile: python2 -E -m py_compile {sources}
  run: python2 -B {dir}/{main}
  locate: [python2, -c, import sys; print(sys.executable)]
  out-of-memory: ^MemoryError
  uncaught: *python-uncaught
kotlin:
  name: Kotlin
  extensions: [kt]
  compile: kotlinc -nowarn -include-runtime -d program.jar {sources}
  run: java {options} -jar {dir}/program.jar
  options: -XX:+UseSerialGC -Xmx{memory}k -Xss{stack}k -XX:+ExitOnOutOfMemoryError -XX:+DisplayVMOutputToStderr
  version: kotlinc -version
  overhead: 64MiB
  stack: 64MiB
  out-of-memory: ^Terminating due to java\.lang\.OutOfMemoryError
  uncaught: ^Exception in thread "
rust:
  name: Rust
  extensions: [rs]
  compile: rustc -O --edition 2021 --crate-name program -o program ./{main}
  run: "{dir}/program"
  locate: [rustc, --print, sysroot]
  out-of-memory: ^memory allocation of
  uncaught: "^thread '.*panicked"
  empty: fn main() {}
javascript:
  name: JavaScript
  extensions: [js]
  compile: node --check ./{main}
  run: node {dir}/{main}
  out-of-memory: JavaScript heap out of memory
  uncaught: '^\w*Error\b'
  empty: ";"
  install: apt install nodejs
sh:
  name: Shell
  extensions: [sh]
  codes: [bash]
  compile: bash -n {sources}
  run: bash {dir}/{main}
  empty: ":"
