package judge.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import judge.cli.option.OptionTable;
import judge.engine.process.JnaLibrary;
import judge.support.concurrency.Interruption;
import judge.support.files.AtomicFile;
import judge.support.files.Environment;
import judge.support.files.Invocation;
import judge.support.files.Scratch;
import judge.support.files.ShippedYaml;
import judge.support.files.StartFiles;

/** Uses the common commands once, so that the launcher can archive the classes that they load. */
public final class Training {
  private static final List<String> COMMANDS =
      List.of(
          "a.sh",
          "run -v",
          "run plain -s other/a.c",
          "run plain other/a.cpp --time 2s",
          "run plain plain/a.sh",
          "run . -s a.sh --case * --json r.json",
          "run -c cat -j 2",
          "run . -s other/Main.java",
          "run . -s other/a.cpp",
          "stress . -s other/right.sh --reference other/copy.sh --spec other/input.spec --count 20",
          "hack . -s other/wrong.sh --spec other/input.spec --count 40");

  /** Stand-ins for the compilers, which would make the first start much longer. */
  private static final String LANGUAGES =
      """
      java: {compile: 'true {sources}', run: 'sh -c cat {main}', version: 'true'}
      cpp: {compile: 'true {sources}', run: cat, version: 'true'}
      c: {compile: 'true {sources}', run: cat, version: 'true'}
      """;

  private Training() {}

  /** The argument is the folder in which the launcher keeps what speeds up a start. */
  public static void main(String[] args) throws IOException, ClassNotFoundException {
    JnaLibrary.save(Path.of(args[0]));
    StartFiles.save(OptionTable.RESOURCE, Path.of(args[0]));
    StartFiles.save("/judge/languages.yaml" + ShippedYaml.ENDING, Path.of(args[0]));
    Interruption.install();
    Interruption.unwound();
    Preload.start();
    // As the real entry point does, so that LauncherInput is archived too.
    Invocation process = LauncherInput.of(args).invocation();
    try (Scratch scratch = new Scratch(process.environment());
        Scratch.Folder folder = scratch.newFolder()) {
      Path problem = folder.path();
      AtomicFile.write(
          problem.resolve("cases.yaml"),
          "limits: {time: 2s}\ntolerance: 1e-6\nsolution: a.sh\ncases:\n  - name: 1\n");
      AtomicFile.write(problem.resolve("a.sh"), "sleep 0.05; cat\n");
      for (int i = 1; i <= 3; i++) {
        AtomicFile.write(problem.resolve(i + ".in"), "1.0\n");
        AtomicFile.write(problem.resolve(i + ".ans"), i + ".0\n");
        AtomicFile.write(problem.resolve("plain/" + i + ".in"), "1\n");
        AtomicFile.write(problem.resolve("plain/" + i + ".ans"), "1\n");
      }
      AtomicFile.write(problem.resolve("config/judge/config.yaml"), "language: cpp\n");
      AtomicFile.write(problem.resolve("config/judge/languages.yaml"), LANGUAGES);
      AtomicFile.write(
          problem.resolve("other/Main.java"),
          "import java.util.*;\npublic class Main { public static void main(String[] a) {} }\n");
      AtomicFile.write(problem.resolve("other/a.c"), "int main() {}\n");
      AtomicFile.write(problem.resolve("plain/a.sh"), "cat\n");
      AtomicFile.write(problem.resolve("other/right.sh"), "cat\n");
      AtomicFile.write(problem.resolve("other/copy.sh"), "cat -\n");
      AtomicFile.write(problem.resolve("other/wrong.sh"), "head -c 4\n");
      AtomicFile.write(
          problem.resolve("other/input.spec"),
          "x; tests until end {n; a[n]; s}; x is real(1); 1 <= x <= 3; n <= 9; sum n <= 20; s in [ab]\n");
      AtomicFile.write(problem.resolve("other/a.cpp"), "#include <bits/stdc++.h>\nint main() {}\n");
      Map<String, String> variables = new HashMap<>(process.environment().variables());
      variables.put("XDG_CONFIG_HOME", problem.resolve("config").toString());
      Invocation there =
          new Invocation(
              process.in(),
              process.out(),
              process.err(),
              process.terminals(),
              new Environment(variables, problem));
      for (String command : COMMANDS) {
        Judge.execute(command.split(" "), there);
      }
    }
    loadEveryClass();
  }

  /** One class that the archive lacks would make a run open the jar. */
  private static void loadEveryClass() throws IOException, ClassNotFoundException {
    try (JarFile jar = new JarFile(System.getProperty("java.class.path"))) {
      for (String name :
          jar.stream()
              .map(JarEntry::getName)
              .filter(one -> one.matches("judge/(?!.*(windows|bundle|submit|grade)/).*\\.class"))
              .toList()) {
        Class.forName(
            name.replace(".class", "").replace('/', '.'), false, Training.class.getClassLoader());
      }
    }
  }
}
