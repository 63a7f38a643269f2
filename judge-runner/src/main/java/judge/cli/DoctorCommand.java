package judge.cli;

import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import judge.engine.build.Language;
import judge.engine.build.Languages;
import judge.engine.build.Toolchain;
import judge.engine.build.Toolchains;
import judge.engine.judging.Session;
import judge.engine.process.Runner;
import judge.engine.process.Sandbox;
import judge.report.terminal.Terminal;
import judge.report.terminal.Terminal.Style;
import judge.support.files.JudgeFaultException;
import judge.support.files.UserFolders;
import judge.support.text.Units;
import picocli.CommandLine.Command;

/** {@code judge doctor}. */
@Command(
    description =
        "Show the compilers found, what can be measured here, and whether the sandbox works.")
final class DoctorCommand implements Action {
  @Override
  public int execute(Terminal terminal) {
    try (Session session = new Session(1, false)) {
      terminal.line(Style.BOLD.of("Languages"));
      for (Language language : session.languages().all()) {
        Optional<Toolchain> found = session.toolchains().of(language);
        row(
            terminal,
            found.isPresent(),
            language.id(),
            found.map(DoctorCommand::describe).orElse(Toolchains.missing(language)));
      }
      terminal.line(Style.BOLD.of("Measuring"));
      Runner runner = session.runner();
      row(terminal, true, "wall time", "measured");
      for (String figure : List.of("CPU time", "memory")) {
        row(
            terminal,
            runner.measures(),
            figure,
            runner.measures()
                ? "measured, with all of a program's threads and children"
                : "not measured: that needs 64-bit Linux with /proc, and JUDGE_MEASURE unset");
      }
      boolean roomy = runner.stackCeiling() >= Units.GIB;
      row(
          terminal,
          roomy && runner.measures(),
          "stack",
          !runner.measures()
              ? "the host's own size, except for Java"
              : roomy
                  ? "set for each run"
                  : "this host caps it at "
                      + Units.size(runner.stackCeiling())
                      + "; raise 'ulimit -Hs'");
      terminal.line(Style.BOLD.of("Sandbox"));
      try {
        new Sandbox(runner, session.scratch());
        row(terminal, true, "bubblewrap", "works");
      } catch (JudgeFaultException e) {
        row(
            terminal,
            false,
            "bubblewrap",
            e.getMessage()
                + " (it needs bubblewrap 0.7 or newer, util-linux, and user namespaces or root)");
      }
      terminal.line(Style.BOLD.of("Files"));
      row(
          terminal,
          session.cache().folder().startsWith(UserFolders.cache()),
          "cache",
          UserFolders.cache() + " (set XDG_CACHE_HOME to move it)");
      row(
          terminal,
          true,
          "languages",
          Languages.usersFile()
              + (Files.exists(Languages.usersFile())
                  ? ""
                  : " (not there; it can add or change languages)"));
    }
    return 0;
  }

  private static String describe(Toolchain toolchain) {
    return toolchain.version() + " " + toolchain.programs().values();
  }

  private static void row(Terminal terminal, boolean good, String subject, String text) {
    terminal.line(
        good ? Style.GOOD.of("  ok      ") : Style.WARNING.of("  missing "),
        Style.PLAIN.of(String.format(Locale.ROOT, "%-11s %s", subject, text)));
  }
}
