# The keys are described in docs/languages.md.
java:
  name: Java
  extensions: [java]
  codes: [javaalgs4]
  family: javac
  # These options shorten the start of javac, which runs no code but the JDK's own.
  compile: >-
    javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Xmx1g -J-Xss16m -J-Xms128m
    -J-XX:+IgnoreUnrecognizedVMOptions -J-XX:C1MaxInlineSize=8 -J-XX:+UnlockDiagnosticVMOptions -J-XX:-BytecodeVerificationRemote
    -J-Dstdout.encoding=UTF-8 -J-Dstderr.encoding=UTF-8
    -encoding UTF-8 -proc:none -nowarn -cp . -sourcepath {library} -d . {sources}
  run: java {options} -cp {dir} {main}
  options: &jvm-options >-
    -XX:+UseSerialGC -Xmx{memory}k -Xms{first}k -Xmn{young}k -Xss{stack}k -XX:StackReservedPages=0
    -XX:+ExitOnOutOfMemoryError -XX:+DisplayVMOutputToStderr -XX:-UsePerfData -Xlog:disable
    -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 -DONLINE_JUDGE=true
  # Only G1 maps the JDK's archived heap on every version, which shortens the start.
  tool-options: &jvm-tool-options >-
    -XX:+UseG1GC -XX:ParallelGCThreads=2 -XX:TieredStopAtLevel=1 -Xmx{memory}k -Xms8m -Xss{stack}k
    -XX:+IgnoreUnrecognizedVMOptions -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0
    -XX:+ExitOnOutOfMemoryError -XX:+DisplayVMOutputToStderr -XX:-UsePerfData -Xlog:disable
    -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 -DONLINE_JUDGE=true
  debug-flags: -g
  debug-options: -ea -DLOCAL=true
  version: javac -version
  overhead: 64MiB
  stack: 64MiB
  out-of-memory: &jvm-memory '(Terminating due to |Exception in thread .*|^Caused by: )java\.lang\.OutOfMemoryError(?!: unable to create)'
  # A runtime's report may follow a line that the program had not ended.
  uncaught: &jvm-uncaught 'Exception in thread "|^Error: (Main method|Could not find or load)|^no main manifest'
  cannot-start: &jvm-start ^Error occurred during initialization of VM|^Error. Could not create the Java
  own-fault: &jvm-fault 'java\.lang\.(NoClassDefFound|NoSuchMethod|NoSuchField|StackOverflow)Error|^Error: (Main method|Could not find or load)'
  rejection: &jvm-rejection '(Assertion|NumberFormat|InputMismatch|NoSuchElement|IllegalArgument|IllegalState|EOF|lang\.Runtime|lang\.)(Error|Exception)\b'
  imports: '[\p{L}_$][\p{L}\p{N}_$]*'
  import-suffix: .java
  empty: class Main { public static void main(String[] args) {} }
  install: &jdk install a JDK, not only a JRE
  install-mac: *jdk
  install-windows: *jdk
c:
  name: C
  extensions: [c]
  codes: [cgmp]
  family: gcc
  compile: gcc -O2 -std=gnu17 -pipe -pthread -DONLINE_JUDGE -o program {sources} -lm
  run: "{dir}/program"
  libraries: {gmp.h: -lgmp}
  debug-flags: >-
    -O0 -g -DLOCAL -Wall -Wextra -Wno-sign-compare -Wno-unused-result
    -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
  # A real judge ignores leaks. An abort is caught so that its line is printed.
  debug-environment: &sanitizers >-
    ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0:quarantine_size_mb=32:verify_asan_link_order=0
    UBSAN_OPTIONS=print_stacktrace=1
  debug-time: 10
  debug-memory: 4
  out-of-memory: 'AddressSanitizer: (allocator is )?out.of.memory|AddressSanitizer: requested allocation size 0x\w{1,15} '
  rejection: '[Aa]ssertion .*failed'
  several-mains: &two-mains "multiple definition of .main'|duplicate symbol:? '?_?main"
  # On a directive's line: text in quotes or angle brackets, or a bare name that a macro may quote.
  imports: &includes '(?:^\uFEFF?[ \t]*#|\G(?!\A))[^"<\n]*?(?:["<]([^">\n]*)[">]|(?<![\w./])[\w./]+\.[a-z]\w*)'
  computed-imports: &assembler '\.incbin\b'
  empty: int main(void) { return 0; }
  install: apt install gcc
  install-mac: &xcode xcode-select --install
  install-windows: &mingw install MinGW-w64, as from MSYS2, and put its bin folder on PATH
cpp:
  name: C++
  extensions: [cpp, cc, cxx, c++, C]
  codes: [cppgmp]
  family: gcc
  compile: g++ -O2 -std=gnu++20 -pipe -pthread -DONLINE_JUDGE -o program {sources}
  run: "{dir}/program"
  precompile: bits/stdc++.h
  libraries: {gmpxx.h: -lgmpxx -lgmp, gmp.h: -lgmp}
  debug-flags: >-
    -O0 -g -DLOCAL -Wall -Wextra -Wno-sign-compare -Wno-unused-result
    -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
    -D_GLIBCXX_DEBUG -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE
  debug-environment: *sanitizers
  debug-time: 10
  debug-memory: 4
  out-of-memory: >-
    terminate called after throwing an instance of 'std::bad_alloc'|terminating .*uncaught exception of type std::bad_alloc|AddressSanitizer: (allocator is )?out.of.memory|AddressSanitizer: requested allocation size 0x\w{1,15}\b
  uncaught: '^terminate called|^(libc\+\+abi.*: )?terminating .*uncaught exception'
  rejection: '[Aa]ssertion .*failed|std::(invalid_argument|out_of_range|runtime_error|logic_error)'
  several-mains: *two-mains
  imports: *includes
  computed-imports: *assembler
  empty: "#include <iostream>\nint main() {}"
  install: apt install g++
  install-mac: *xcode
  install-windows: *mingw
python:
  name: Python 3
  extensions: [py, py3]
  codes: [python3, python3numpy]
  in-packages: pypy
  compile: python3 -I -m py_compile {sources}
  run: python3 -B {dir}/{main}
  environment: &python-path PYTHONPATH={library}
  debug-environment: PYTHONDEVMODE=1
  debug-time: 2
  debug-memory: 2
  locate: [python3, -c, import sys; print(sys.executable)]
  out-of-memory: &python-memory '^[\w.]*MemoryError|^OSError: \[Errno 12]'
  uncaught: &python-uncaught 'Traceback \(most recent call last\):\n(?s:.*?)^\S'
  own-fault: &python-fault '^(Name|UnboundLocal|Import|ModuleNotFound|Syntax|Indentation|Tab|Recursion)Error: '
  rejection: &python-rejection '^((Assertion|Value|EOF|UnicodeDecode|Runtime)Error|StopIteration|Exception)\b'
  comments: &hashes '("(?:\\.|[^"\\\n])*+"|''(?:\\.|[^''\\\n])*+'')|(?<!\S)#.*'
  imports: &python-imports '(?:^\uFEFF?|[;:])[ \t]*((?:from|import)\b(?:\([^)]*\)|\\\r?\n|[^\n#(\\]++)*+)'
  import-suffix: .py
  import-always: __init__.py
  computed-imports: &python-computed '__import__\((?!.sys.\))|\b(importlib|runpy|pkgutil|__all__|sys\.path|addsitedir|exec|execfile|__file__)\b|from sys import .*\bpath\b'
  empty: pass
  install: apt install python3
  install-mac: brew install python
  install-windows: winget install Python.Python.3.12
pypy:
  name: PyPy 3
  extensions: [py, py3]
  shebang: '#!.*\bpypy(3[\d.]*)?(\s|$)'
  codes: [python3, pypy3]
  compile: pypy3 -I -m py_compile {sources}
  run: pypy3 -B {dir}/{main}
  # Left alone, PyPy sizes its garbage by the machine's cache and memory, not by the limit.
  environment: PYTHONPATH={library} PYPY_GC_NURSERY=4MB PYPY_GC_MAX_DELTA={young}KB
  debug-environment: PYTHONDEVMODE=1
  locate: [pypy3, -c, import sys; print(sys.executable)]
  out-of-memory: *python-memory
  uncaught: *python-uncaught
  own-fault: *python-fault
  rejection: *python-rejection
  comments: *hashes
  imports: *python-imports
  import-suffix: .py
  import-always: __init__.py
  computed-imports: *python-computed
  empty: pass
  install: apt install pypy3
  install-mac: brew install pypy3
  install-windows: unpack it from pypy.org and put its folder on PATH
python2:
  name: Python 2
  extensions: [py, py2]
  shebang: "#!.*(python|pypy)2"
  compile: python2 -E -m py_compile {sources}
  run: python2 -B {dir}/{main}
  environment: *python-path
  locate: [python2, -c, import sys; print(sys.executable)]
  out-of-memory: *python-memory
  uncaught: *python-uncaught
  own-fault: *python-fault
  rejection: *python-rejection
  comments: *hashes
  imports: *python-imports
  import-suffix: .py
  import-always: __init__.py
  computed-imports: *python-computed
kotlin:
  name: Kotlin
  extensions: [kt]
  compile: kotlinc -nowarn -include-runtime -d program.jar {sources}
  run: java {options} -jar {dir}/program.jar
  options: *jvm-options
  tool-options: *jvm-tool-options
  debug-options: -ea -DLOCAL=true
  version: kotlinc -version
  overhead: 64MiB
  stack: 64MiB
  out-of-memory: *jvm-memory
  uncaught: *jvm-uncaught
  cannot-start: *jvm-start
  own-fault: *jvm-fault
  rejection: *jvm-rejection
  empty: fun main() {}
  install: install it from kotlinlang.org
  install-mac: brew install kotlin
  install-windows: install it from kotlinlang.org
rust:
  name: Rust
  extensions: [rs]
  family: rustc
  compile: rustc -O --edition 2021 --crate-name program -o program ./{main}
  run: "{dir}/program"
  environment: RUST_MIN_STACK={stack-bytes}
  debug-flags: -g -C debug-assertions -C overflow-checks
  debug-time: 2
  locate: [rustc, --print, sysroot]
  out-of-memory: memory allocation of \d+ bytes failed
  uncaught: "thread '[^'\\n]*'.* panicked"
  rejection: panicked
  comments: &slashes '("(?:\\.|[^"\\\n])*+"|''(?:\\.|[^''\\\n])*+'')|//.*|(?s:/\*.*?\*/)'
  imports: '\bmod\s+(?:r#)?\w+|(?:\binclude\w*!|#\[\s*path\b)[^;\]]*'
  import-suffix: .rs
  import-always: mod.rs
  empty: fn main() {}
  install: &rustup install it with rustup
  install-mac: *rustup
  install-windows: *rustup
go:
  name: Go
  extensions: [go]
  compile: go build -o program {sources}
  run: "{dir}/program"
  # Go sizes its own stacks, and a program can set their limit only from within.
  linked: limits.go.txt
  environment: GOMEMLIMIT={memory-inner-mib}MiB JUDGE_STACK={stack-bytes}
  stack: 256MiB
  version: go version
  out-of-memory: 'fatal error: (runtime: )?(out of memory|cannot allocate memory)'
  uncaught: '^(panic|fatal error): |(panic|fatal error): (?=.*\n(.*\n){1,2}goroutine )'
  several-mains: main redeclared
  empty: "package main\nfunc main() {}"
  install: apt install golang-go
  install-mac: brew install go
  install-windows: winget install GoLang.Go
csharp:
  name: C#
  extensions: [cs]
  compile: mcs -optimize+ -codepage:utf8 -define:ONLINE_JUDGE -r:System.Numerics -out:program.exe {sources}
  run: mono {options} {dir}/program.exe
  environment: MONO_GC_PARAMS=soft-heap-limit={memory}k
  debug-flags: -debug -define:LOCAL
  debug-options: --debug
  out-of-memory: '^(\[ERROR].*: )?System\.OutOfMemoryException'
  uncaught: '^Unhandled Exception:\s+\S'
  several-mains: error CS0017
  empty: class P { static void Main() {} }
  install: apt install mono-mcs
  install-mac: brew install mono
  install-windows: install Mono and put its bin folder on PATH
javascript:
  name: JavaScript
  extensions: [js, mjs, cjs]
  compile: node --check ./{main}
  run: node {options} {dir}/{main}
  options: --stack-size={stack-inner} --max-old-space-size={memory-inner-mib}
  out-of-memory: >-
    JavaScript heap out of memory|Fatal JavaScript (invalid size|out of memory)|^RangeError: (Array buffer allocation failed|Invalid typed array length: \d{10}|Invalid string length)
  uncaught: '^\w*Error\b(?=(?s:.*?)^\s+at )|^.*(?=\n\(Use .node --trace-uncaught)|^Node\.js v\d'
  own-fault: '^(Reference|Syntax)Error: |^Error: Cannot find module|Maximum call stack'
  rejection: '^(Assertion)?Error\b'
  comments: *slashes
  imports: '(?:\b(?:require\w*|import|from|resolve)\s*\(?|"(?:main|default|require|import|exports)"\s*:)\s*["''`]([^"''`\n]*)'
  import-suffix: [.js, .mjs, .cjs, .json]
  import-always: [index.js, package.json, node_modules]
  computed-imports: '\b(require|import)\s*\(\s*+(?!["''][^"''\n]*["'']\s*\))|\b(new Worker|__dirname|__filename|import\.meta)\b'
  empty: ";"
  install: apt install nodejs
  install-mac: brew install node
  install-windows: winget install OpenJS.NodeJS
sh:
  name: Shell
  extensions: [sh]
  codes: [bash]
  compile: bash -n {sources}
  run: bash {dir}/{main}
  out-of-memory: ': x\w*alloc: .*cannot allocate'
  own-fault: ': line \d+: \S+: command not found$'
  comments: *hashes
  imports: '(?:^|[;&|(`]|\b(?:then|do|exec)[ \t])[ \t]*(?:(?:source|\.|(?:ba)?sh|python3?|perl|(?:awk|sed) -f)[ \t]+(?!-)[^;&|\n]*|\.\.?/\S+)'
  maybe-imports: '(?:^|[\s;&|(])(?:source|\.)[ \t].*|(?<![^\s"''=])[^\s"''=]*(?:/[^\s;|&)]+|\.(?:sh|bash|awk|sed|py|pl)\b)'
  computed-imports: '(?:^|[\s;&|(])(?:source|\.)[ \t]+"?[^\s;]*[$*][^/\s;]*$|\*\.sh\b'
  imports-in-working-folder: true
  empty: ":"
  install-windows: install Git for Windows and put its bin folder on PATH
