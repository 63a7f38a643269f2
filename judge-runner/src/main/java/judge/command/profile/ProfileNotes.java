package judge.command.profile;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import judge.engine.compile.language.Language;
import judge.engine.judging.Session;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.report.terminal.Terminal;
import judge.support.files.Folders;
import judge.support.text.SafeText;

/** Says as which judge a solution is built, and what of that judge cannot be matched here. */
public final class ProfileNotes {
  private static final int OLDEST_IN_JAVAC = Runtime.version().feature() < 20 ? 7 : 8;

  private ProfileNotes() {}

  /** Prints nothing for a problem that has no judge's profile applied. */
  public static void show(Session session, Problem problem, Solution solution, Terminal terminal) {
    if (problem.as() != null) {
      show(new JudgeProfile(JudgeSettings.load(problem.as())), session, solution, terminal);
    }
  }

  public static void show(
      JudgeProfile judge, Session session, Solution solution, Terminal terminal) {
    if (solution.source() == null) {
      terminal.note("judge: a ready command is not built, so it cannot be run as " + judge.name());
      return;
    }
    languageOf(session, solution)
        .ifPresent(
            language -> {
              String extension = language.extensions().get(0);
              Language used =
                  extension.equals("py")
                          && judge.usesPypy()
                          && solution.options().language() == null
                      ? session
                          .languages()
                          .named("pypy")
                          .filter(
                              pypy ->
                                  language.id().equals("python")
                                      && session.toolchains().of(pypy).isPresent())
                          .orElse(language)
                      : language;
              session
                  .toolchains()
                  .of(used)
                  .ifPresent(
                      toolchain -> {
                        List<String> differences =
                            differences(judge, extension, used, toolchain.version());
                        terminal.note(
                            "judge: as %s, with the local %s%s"
                                .formatted(
                                    judge.describe(extension),
                                    SafeText.line(toolchain.version()),
                                    differences.isEmpty()
                                        ? ""
                                        : "; not matched here: " + String.join("; ", differences)));
                      });
            });
  }

  private static Optional<Language> languageOf(Session session, Solution solution) {
    Path source = requireNonNull(solution.source());
    String chosen = solution.options().language();
    if (chosen != null) {
      return session.languages().named(chosen);
    }
    return (Files.isDirectory(source) ? Folders.list(source) : List.of(source))
        .stream()
            .filter(Files::isRegularFile)
            .flatMap(file -> session.languages().of(file).stream())
            .findFirst();
  }

  private static List<String> differences(
      JudgeProfile judge, String extension, Language language, String version) {
    List<String> found = new ArrayList<>();
    switch (extension) {
      case "c", "cpp" -> {
        if (judge.onWindows() && File.separatorChar == '/') {
          found.add("its Windows compiler, where long has 32 bits and the headers differ");
        }
        if (judge.standard(extension).isEmpty()) {
          found.add("its language standard, which is not known");
        }
      }
      case "java" -> {
        if (judge.javaLevel() < OLDEST_IN_JAVAC) {
          found.add(
              "Java %s, which javac has dropped, so only bundle and submit check it"
                  .formatted(judge.javaLevel()));
        } else if (judge.javaLevel() > Runtime.version().feature()) {
          found.add("Java %s, which is newer than this JDK".formatted(judge.javaLevel()));
        }
      }
      case "py" -> {
        judge
            .pythonVersion()
            .filter(wanted -> !version.contains("Python " + wanted + "."))
            .ifPresent(
                wanted -> found.add("Python " + wanted + ", whose syntax and library differ"));
        if (judge.usesPypy() && !language.id().equals("pypy")) {
          found.add("PyPy, whose speed differs");
        }
      }
      default -> found.add("its settings for " + language.name() + ", which are not known");
    }
    return found;
  }
}
