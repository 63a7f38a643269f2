package judge.engine.host;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.compile.Program;
import judge.engine.compile.language.Family;
import judge.engine.host.jvm.JvmHost;
import judge.support.files.JudgeFaultException;
import judge.support.files.TextFiles;

/** The hosts that there are, and how each is started in place of a program. */
enum HostKind {
  /** For C and C++: host.c, preloaded into the program's own binary. */
  NATIVE(2) {
    @Override
    Map<String, byte[]> files() {
      return Map.of("host.c", resource("/judge/host/host.c"));
    }

    @Override
    List<String> build(Path compiler) {
      return List.of(
          compiler.toString(),
          "-O2",
          "-shared",
          "-fPIC",
          "-o",
          "host.so",
          "-x",
          "c",
          "host.c",
          "-ldl");
    }

    @Override
    List<String> command(List<String> program, Path files) {
      // LD_PRELOAD cannot hold a path with a space, so it names a descriptor. Binding every symbol
      // at the start saves each fork from doing so. AddressSanitizer would refuse to come second.
      String script =
          "exec 5<\"$1\"; shift; export LD_PRELOAD=/dev/fd/5 LD_BIND_NOW=1"
              + " ASAN_OPTIONS=\"$ASAN_OPTIONS:verify_asan_link_order=0\"; "
              + EXEC;
      return shell(script, List.of(files.resolve("host.so").toString()), program);
    }
  },

  /** For Python 3: host.py, which the interpreter runs in place of the script. */
  PYTHON(2) {
    @Override
    Map<String, byte[]> files() {
      return Map.of("host.py", resource("/judge/host/host.py"));
    }

    @Override
    List<String> command(List<String> program, Path files) {
      int script = program.size() - 1;
      return shell(
          EXEC,
          program.subList(0, script),
          List.of(files.resolve("host.py").toString(), program.get(script)));
    }
  },

  /** For Java. The JDK's own code is already compiled in a host, and can be far faster there. */
  JVM(8) {
    @Override
    Map<String, byte[]> files() {
      return JvmHost.CLASSES.stream()
          .flatMap(type -> Stream.of(type.getNestMembers()))
          .map(type -> type.getName().replace('.', '/') + ".class")
          .collect(Collectors.toMap(name -> name, name -> resource("/" + name)));
    }

    @Override
    List<String> command(List<String> program, Path files) {
      int classPath = program.size() - 3;
      // The classes of one run are gone before the optimizing compiler could be of use to them.
      List<String> host =
          new ArrayList<>(
              List.of(
                  "-XX:TieredStopAtLevel=1",
                  "-XX:+UnlockDiagnosticVMOptions",
                  "-XX:-BytecodeVerificationRemote",
                  "-cp",
                  files.toString(),
                  JvmHost.class.getName()));
      host.addAll(program.subList(classPath + 1, program.size()));
      return shell(EXEC, program.subList(0, classPath), host);
    }
  };

  // The judge's pipes move out of the program's way.
  private static final String EXEC = "exec \"$@\" 3<&0 4>&1 </dev/null >/dev/null";

  private final int maxSpeedUp;

  HostKind(int maxSpeedUp) {
    this.maxSpeedUp = maxSpeedUp;
  }

  /** The host for a program that is started by these words, if there is one. */
  static Optional<HostKind> of(Program program, List<String> words) {
    // A user's own row may start its programs in a way that no host can stand in for.
    return Optional.ofNullable(
        switch (program.built() ? program.language().family().platform() : Family.Platform.OTHER) {
          case NATIVE -> words.size() == 1 && isDynamic(Path.of(words.get(0))) ? NATIVE : null;
          case PYTHON -> words.get(words.size() - 1).matches("(?s).*\\.py3?") ? PYTHON : null;
          case JVM -> words.size() > 3 && words.indexOf("-cp") == words.size() - 3 ? JVM : null;
          case OTHER -> null;
        });
  }

  /** Only a binary that names a dynamic loader, in its first page, can have a library preloaded. */
  private static boolean isDynamic(Path binary) {
    return TextFiles.start(binary, 4096).contains("/ld-");
  }

  /** How many times faster than in a process of its own a long run may be in this host. */
  int maxSpeedUp() {
    return maxSpeedUp;
  }

  /** The host's own files, by relative path. */
  abstract Map<String, byte[]> files();

  /** The command that compiles those files; empty if they run as they are. */
  List<String> build(Path compiler) {
    return List.of();
  }

  /** The words that start a host for a program, given the folder of the host's files. */
  abstract List<String> command(List<String> program, Path files);

  private static List<String> shell(String script, List<String> first, List<String> rest) {
    return Stream.of(List.of("/bin/sh", "-c", script, "host"), first, rest)
        .flatMap(List::stream)
        .toList();
  }

  private static byte[] resource(String name) {
    try (InputStream in = requireNonNull(HostKind.class.getResourceAsStream(name))) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new JudgeFaultException("cannot read " + name + " from the judge's jar", e);
    }
  }
}
