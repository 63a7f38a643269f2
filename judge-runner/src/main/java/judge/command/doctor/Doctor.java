package judge.command.doctor;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import judge.engine.compile.language.Language;
import judge.engine.compile.language.Languages;
import judge.engine.compile.language.Toolchains;
import judge.engine.judging.Session;
import judge.engine.process.Job;
import judge.engine.process.OperatingSystem;
import judge.engine.process.ProgramVariables;
import judge.engine.process.ResourceLimits;
import judge.engine.process.Run;
import judge.model.result.Usage;
import judge.report.terminal.Terminal;
import judge.report.terminal.Terminal.Style;
import judge.support.files.Scratch;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** Shows the compilers found, what can be measured here, and whether the sandbox works. */
public final class Doctor {

  private final Session session;
  private final Terminal terminal;

  public Doctor(Session session, Terminal terminal) {
    this.session = session;
    this.terminal = terminal;
  }

  public void report() {
    terminal.line(Style.BOLD.of("Languages"));
    session.languages().all().forEach(this::language);
    terminal.line(Style.BOLD.of("Measuring"));
    Usage usage = trialRun();
    ok("wall time", "measured");
    figure("CPU time", usage.cpu());
    figure("memory", usage.memory());
    stack();
    terminal.line(Style.BOLD.of("Sandbox"));
    sandbox();
    terminal.line(Style.BOLD.of("Files"));
    files();
  }

  private void language(Language language) {
    session
        .toolchains()
        .of(language)
        .ifPresentOrElse(
            found -> ok(language.id(), found.version() + " " + found.programs().values()),
            () -> missing(language.id(), Toolchains.missing(language)));
  }

  /** Runs the one program that is certain to be there, to see which figures the system gives. */
  private Usage trialRun() {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();

    try (Scratch.Folder folder = session.scratch().newFolder();
        Run run =
            session
                .runner()
                .run(
                    new Job(
                        List.of(java, "-version"),
                        ProgramVariables.clean(session.environment()),
                        folder.path(),
                        Job.Use.SCRATCH,
                        null,
                        ResourceLimits.FOR_HELPERS,
                        List.of()))) {
      return run.usage();
    }
  }

  private void figure(String name, @Nullable Object measured) {
    if (measured != null) {
      ok(name, "measured, with all of a program's threads and children");
    } else if (session.runner().measures()) {
      missing(name, "not measured: this system does not give it");
    } else {
      missing(
          name,
          "not measured: that needs 64-bit Linux with /proc, or Windows, and JUDGE_MEASURE unset");
    }
  }

  private void stack() {
    long ceiling = session.runner().stackCeiling();
    if (OperatingSystem.current() == OperatingSystem.WINDOWS) {
      ok("stack", "set for Java, and when C or C++ is linked");
    } else if (ceiling >= Units.GIB) {
      ok("stack", "set for each run");
    } else {
      missing(
          "stack",
          "this host caps it at "
              + Units.size(ceiling)
              + (OperatingSystem.current() == OperatingSystem.MAC ? "" : "; raise 'ulimit -Hs'"));
    }
  }

  private void sandbox() {
    String needs =
        OperatingSystem.current() == OperatingSystem.LINUX
            ? "\nIt needs bubblewrap 0.7 or newer, util-linux, and user namespaces or root."
            : "";
    session
        .sandbox()
        .whyUnavailable()
        .ifPresentOrElse(
            why -> missing("bubblewrap", why + needs), () -> ok("bubblewrap", "works"));
  }

  private void files() {
    String cache = session.environment().cache() + " (set XDG_CACHE_HOME to move it)";
    if (session.cache().folder().startsWith(session.environment().cache())) {
      ok("cache", cache);
    } else {
      missing("cache", cache);
    }
    Path languages = Languages.usersFile(session.environment());
    ok(
        "languages",
        languages
            + (Files.exists(languages) ? "" : " (not there; it can add or change languages)"));
  }

  private void ok(String subject, String text) {
    row(Style.GOOD.of("  ok      "), subject, text);
  }

  private void missing(String subject, String text) {
    row(Style.WARNING.of("  missing "), subject, text);
  }

  private void row(Terminal.Span state, String subject, String text) {
    String indented = text.replace("\n", "\n" + " ".repeat(22));
    terminal.line(state, Style.PLAIN.of(String.format(Locale.ROOT, "%-11s %s", subject, indented)));
  }
}
