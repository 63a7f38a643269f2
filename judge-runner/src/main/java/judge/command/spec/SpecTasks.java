package judge.command.spec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import judge.command.add.Remember;
import judge.command.common.ExitStatus;
import judge.command.common.ProblemOverrides;
import judge.engine.judging.DraftCase;
import judge.engine.judging.NextCommand;
import judge.engine.judging.Session;
import judge.engine.judging.SolutionJudge;
import judge.engine.search.GeneratorArguments;
import judge.engine.search.SpecInputs;
import judge.engine.spec.CheckerSource;
import judge.engine.spec.InputSpec;
import judge.engine.spec.generate.Plan;
import judge.engine.spec.infer.Drafts;
import judge.engine.tools.GeneratedCases;
import judge.engine.tools.Validators;
import judge.format.folder.OwnFiles;
import judge.model.problem.Case;
import judge.model.problem.JudgingRules;
import judge.model.problem.Problem;
import judge.model.spec.Spec;
import judge.report.terminal.Terminal;
import judge.report.terminal.Terminal.Style;
import judge.support.files.AtomicFile;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.TextFiles;
import judge.support.text.SafeText;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** What {@code judge spec} does. Each gives its exit status. */
public record SpecTasks(Session session, Problem problem, Terminal terminal) {
  // The languages in which a checker can be written.
  private static final Map<String, Boolean> IN_PYTHON = Map.of("python", true, "cpp", false);
  private static final int MAX_SAMPLES = 300;

  public int checkOrDraft() {
    if (problem.spec() == null) {
      terminal.line(draft());
      terminal.note(
          "judge: this is a draft; save it as "
              + OwnFiles.specName(problem)
              + ", check it against the statement, and put the bounds in place of its comments");
      return ExitStatus.OK;
    }
    InputSpec spec = InputSpec.of(problem.spec());
    spec.generate(Plan.SMALLEST, 1);
    List<Case> cases = GeneratedCases.now(session, problem).cases();
    List<String> invalid = spec.whyInvalid(cases).toList();
    invalid.forEach(why -> terminal.line(Style.BAD.of("FAIL"), Style.PLAIN.of(" " + why)));
    sayAssumptions(spec);
    terminal.line(
        invalid.isEmpty() ? Style.GOOD.of("ok") : Style.BAD.of("FAIL"),
        Style.PLAIN.of(
            " "
                + SafeText.line(problem.name())
                + ": "
                + (cases.isEmpty()
                    ? "the spec can be met; there is no case to hold it against"
                    : cases.size()
                        - invalid.size()
                        + " of "
                        + Units.count(cases.size(), "case")
                        + " meet"
                        + (cases.size() == 1 ? "s" : "")
                        + " the spec")));
    return invalid.isEmpty() ? ExitStatus.OK : ExitStatus.FAILED;
  }

  private String draft() {
    SolutionJudge.requireCases(problem);
    return Drafts.of(
            problem.smallestCases(MAX_SAMPLES, 16 * Units.MIB).stream()
                .map(
                    one ->
                        new Drafts.Sample(
                            TextFiles.bytes(one.input(), Spec.MAX_INPUT_BYTES),
                            one.answer() == null
                                ? null
                                : new String(
                                    TextFiles.bytes(one.answer(), Spec.MAX_INPUT_BYTES),
                                    ISO_8859_1)))
                .toList())
        .orElseThrow(
            () ->
                new BadInputException(
                    problem.location(),
                    "no layout fits all of its inputs; write the spec by hand, as in --spec 'n; a[n]; 1 <= n, a_i <= 100'"));
  }

  private void sayAssumptions(InputSpec spec) {
    spec.assumptions().forEach(assumption -> terminal.note("judge: " + assumption));
  }

  public int print(long seed, int size) {
    if (problem.spec() == null) {
      throw new BadInputException(
          problem.location(),
          "has no spec; give --spec, or save what 'judge spec' drafts as "
              + OwnFiles.specName(problem));
    }
    InputSpec spec = InputSpec.of(problem.spec());
    sayAssumptions(spec);
    Validators validators = new Validators(session, problem.withSpec(null), terminal::note);
    for (long next = seed; next < seed + MAX_SAMPLES; next++) {
      SpecInputs inputs = SpecInputs.random(spec);
      byte[] input =
          inputs.generate(
              new GeneratorArguments(
                  next == seed ? seed : new SplittableRandom(seed).nextLong() ^ next, size));
      if (validators.whyInvalid(new DraftCase(input, null, problem.caseRules())).isEmpty()) {
        terminal.bytes(input);
        inputs.shortfall().ifPresent(why -> terminal.note("judge: short of the bounds: " + why));
        return ExitStatus.OK;
      }
    }
    throw new BadInputException(
        problem.location(),
        "its validator refuses all of " + MAX_SAMPLES + " inputs that the spec gave at this size");
  }

  /**
   * Writes a checker, or an interactor if the problem or the file's name calls for one, and makes
   * it the problem's.
   */
  public int writeChecker(Path file, @Nullable Path source) {
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      throw new BadInputException(file, "is there already; name another file, or remove this one");
    }
    Boolean python =
        session
            .languages()
            .byExtension(file)
            .map(language -> IN_PYTHON.get(language.id()))
            .orElse(null);
    if (python == null) {
      throw new BadInputException(file, "a checker can be written in Python (.py) or C++ (.cpp)");
    }
    boolean interactive =
        FileNames.stem(file).toLowerCase(Locale.ROOT).contains("interact")
            || (problem.judging().has(JudgingRules.Rule.INTERACTIVE)
                && problem.tools().interactor() == null);
    AtomicFile.write(
        file,
        interactive
            ? TextFiles.resource("/judge/spec/interactor." + (python ? "py" : "cpp") + ".txt")
            : CheckerSource.of(
                InputSpec.of(
                    problem.spec() == null
                        ? new Spec("the drafted spec", draft(), null)
                        : problem.spec()),
                python));
    boolean remembers = problem.confinement() == null;
    terminal.line(
        Style.GOOD.of("made"),
        Style.PLAIN.of(
            " "
                + FileNames.shown(file)
                + ": fill in "
                + (interactive ? "interact" : "check")
                + (!remembers
                    ? ", then give "
                        + (interactive ? "--interactor " : "--checker ")
                        + FileNames.shown(file)
                    : interactive && problem.cases().isEmpty()
                        ? ", and give it a secret with '" + NextCommand.on(problem, "add") + "'"
                        : "")));
    if (remembers) {
      String tool = file.toString();
      new Remember(
              ProblemOverrides.ofTools(
                  interactive ? null : tool, interactive ? tool : null, session.environment()),
              Map.of(),
              null)
          .in(problem.location(), source, session, terminal);
    }
    return ExitStatus.OK;
  }
}
