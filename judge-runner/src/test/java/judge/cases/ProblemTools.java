package judge.cases;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import judge.testing.UserFolder;

/** One problem's tools, compiled into a folder and run there as subprocesses. */
final class ProblemTools {
  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();

  final UserFolder user;

  ProblemTools(String problem, Path folder, String... names) {
    user = new UserFolder(folder);
    Path sources = UserFolder.CHECKOUT.resolve("cases").resolve(problem).resolve("tools");
    List<String> arguments = new ArrayList<>(List.of("-proc:none", "-d", folder.toString()));
    for (String name : names) {
      arguments.add(sources.resolve(name + ".java").toString());
    }
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, arguments.toArray(String[]::new)))
        .isZero();
  }

  /** Runs a tool with this standard input, in a heap too small to hold a flood of output. */
  UserFolder.Outcome run(String tool, String input, String... arguments) {
    user.write("stdin", input);
    List<String> words = new ArrayList<>(List.of("sh", "-c", "exec \"$@\" <stdin", "sh"));
    words.addAll(
        List.of(
            JAVA,
            "-Xmx16m",
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-XX:-UsePerfData",
            "-cp",
            ".",
            tool));
    words.addAll(List.of(arguments));
    return user.command(words.toArray(String[]::new));
  }
}
