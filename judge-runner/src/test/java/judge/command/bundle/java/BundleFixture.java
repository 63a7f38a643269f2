package judge.command.bundle.java;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import judge.command.bundle.Bundle;
import judge.command.bundle.BundleRejectedException;
import judge.command.bundle.Bundler;
import judge.command.bundle.SubmissionRules;
import judge.engine.compile.Sandboxing;
import judge.engine.judging.Session;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.support.files.AtomicFile;
import judge.testing.UserFolder;
import org.junit.jupiter.api.io.TempDir;

/** A folder with a solution and its library, and the means to bundle and run them. */
public abstract class BundleFixture {
  static final String MAIN = "public static void main(String[] args) {}";

  @TempDir Path folder;

  static SubmissionRules level(int java) {
    return new SubmissionRules("test", "Main", false, java, 1, 100_000);
  }

  Path write(String name, String text) {
    AtomicFile.write(folder.resolve(name), text);
    return folder.resolve(name);
  }

  /** Writes Solution.java, whose method {@code answer} returns the expression. */
  Path solution(String header, String expression, String members) {
    return write(
        "Solution.java",
        "%s\npublic class Solution {\nstatic Object answer() { return %s; }\n%s\n%s\n}\n"
            .formatted(header, expression, members, MAIN));
  }

  Bundle bundle(Path source, SubmissionRules rules) {
    folder.resolve("lib").toFile().mkdirs();
    Solution solution = Solution.of(source, List.of(folder.resolve("lib")));
    try (Session session = new Session(new UserFolder(folder).environment(), 1, Sandboxing.NONE)) {
      return new Bundler(session, Problem.builder(folder, folder).build(), solution)
          .bundle(null, rules);
    }
  }

  String text(Path source) {
    return new String(bundle(source, level(17)).bytes(), UTF_8);
  }

  /** The lines of the refusal, with paths relative to the folder. */
  List<String> refusal(Path source, SubmissionRules rules) {
    BundleRejectedException rejected =
        catchThrowableOfType(BundleRejectedException.class, () -> bundle(source, rules));
    assertThat(rejected).as("refusal at level " + rules.java()).isNotNull();
    return rejected
        .getMessage()
        .replace(folder + File.separator, "")
        .lines()
        .map(String::strip)
        .toList();
  }

  /** Compiles a bundle alone, as ASCII, and returns what {@code Main.answer} does. */
  String answer(String bundle) throws Exception {
    Path source = write("out/Main.java", bundle);
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                errors,
                errors,
                "-proc:none",
                "-encoding",
                "US-ASCII",
                "-cp",
                source.getParent().toString(),
                source.toString());
    assertThat(status).as("%s%n%s", errors, bundle).isZero();
    URL[] classes = {source.getParent().toUri().toURL()};
    try (URLClassLoader loader =
        new URLClassLoader(classes, ClassLoader.getPlatformClassLoader())) {
      Method answer = loader.loadClass("Main").getDeclaredMethod("answer");
      answer.setAccessible(true);
      return String.valueOf(answer.invoke(null));
    }
  }
}
