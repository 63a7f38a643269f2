package judge.engine.search;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import judge.engine.compile.CompileErrorException;
import judge.engine.host.HostedRunner;
import judge.engine.judging.CaseJudge;
import judge.engine.judging.DraftCase;
import judge.engine.judging.JudgingMode;
import judge.engine.judging.Session;
import judge.engine.judging.SubTestsAlone;
import judge.engine.judging.ToolFailureException;
import judge.engine.spec.InputSpec;
import judge.engine.tools.Reference;
import judge.engine.tools.Validators;
import judge.model.problem.Case;
import judge.model.problem.CaseRules;
import judge.model.problem.Limits;
import judge.model.problem.Problem;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.CheckResult;
import judge.model.result.Detail;
import judge.support.concurrency.Tasks;
import judge.support.files.JudgeFaultException;
import org.jspecify.annotations.Nullable;

/** Judges the solution on inputs that have no answer yet. Safe for many threads. */
public final class InputTester {
  private final Session session;
  private final Problem problem;
  private final CaseRules rules;
  private final OutputCheck check;
  private final CaseJudge judge;
  private final Validators validators;
  private final @Nullable Reference reference;

  // Writing over a thread's two files costs far less than making and deleting them for each input.
  private final ThreadLocal<Case> files;

  /**
   * Builds the programs side by side.
   *
   * @throws CompileErrorException if the solution does not compile
   */
  InputTester(Session session, Target target, JudgingMode mode, Consumer<String> warnings) {
    this.session = session;
    problem = target.problem();

    rules = target.rules();
    check = OutputCheck.of(problem, target.solution());
    files =
        ThreadLocal.withInitial(
            () ->
                new Case(
                    "case", session.scratch().newPath(), session.scratch().newPath(), "", rules));
    // The solution's own answer is of use only to a checker, and its own dialogue to nobody.
    boolean needless =
        check == OutputCheck.NONE
            || (problem.interactiveOrMultiPass()
                && OutputCheck.isOwnReference(problem, target.solution()));
    Path source = needless ? null : problem.tools().solution();
    Future<Validators> buildingValidators =
        session.workers().submit(() -> new Validators(session, problem, warnings));
    Future<Reference> buildingReference =
        source == null
            ? null
            : session.workers().submit(() -> new Reference(session, problem, source));
    judge =
        new CaseJudge(
            session,
            problem,
            target.solution(),
            check == OutputCheck.REFERENCE
                ? mode.with(JudgingMode.Option.TRUST_EQUAL_BYTES)
                : mode);
    validators = Tasks.await(buildingValidators);
    Reference built = buildingReference == null ? null : Tasks.await(buildingReference);
    reference =
        built == null || target.referenceTime() == null
            ? built
            : built.within(target.referenceTime());
  }

  /** Offers each of its programs to the hosts. */
  void addTo(HostedRunner hosts, String solutionName) {
    hosts.add(solutionName, judge.program(), judge.limits());
    judge.checkers().forEach(checker -> hosts.add(checker.tool()));
    validators.tools().forEach(hosts::add);
    if (reference != null) {
      hosts.add(reference.tool());
    }
  }

  /** What to say once about the solution's build, such as a debug build's warnings. */
  public List<Detail> buildNotes() {
    return judge.program().notes();
  }

  /** Why it failed, with any debugger command reading this lasting copy of the input. */
  public CheckResult explain(TestedInput failure, Path copy) {
    CheckResult result = failure.result().check();
    List<Detail> details = new ArrayList<>(result.details());
    details.removeAll(
        judge.program().debugger(rules.solution(), failure.result().testCase().input()));
    details.addAll(judge.program().debugger(rules.solution(), copy));
    return CheckResult.of(result.verdict(), result.message(), details);
  }

  public Limits limits() {
    return judge.limits();
  }

  public Duration timeLimit() {
    return limits().time();
  }

  /** The limit before a debug build is given more. */
  Duration statedTimeLimit() {
    return problem.limits().of(judge.program().language().id()).time();
  }

  public boolean hasValidator() {
    return !validators.isEmpty();
  }

  /** Whether a reference is run for its output. In an interactive problem it is judged instead. */
  boolean takesAnswers() {
    return reference != null && !problem.interactiveOrMultiPass();
  }

  public @Nullable InputSpec spec() {
    return validators.spec();
  }

  /** Why the spec or a validator refuses the input, if one does. */
  public Optional<String> whyInvalid(byte[] input) {
    return Optional.ofNullable(spec())
        .flatMap(spec -> spec.whyInvalid(input))
        .or(() -> whyAValidatorRefuses(input));
  }

  public Optional<String> whyAValidatorRefuses(byte[] input) {
    return validators.tools().isEmpty()
        ? Optional.empty()
        : validators.whyAValidatorRefuses(write(files.get().input(), input), rules);
  }

  /** What runs the solution on single sub-tests. */
  public SubTestsAlone subTestsAlone(InputSpec spec) {
    return new SubTestsAlone(judge, spec);
  }

  /** Whether a validator, and not only a spec, says which inputs are legal. */
  public boolean hasValidatorProgram() {
    return !validators.tools().isEmpty();
  }

  /**
   * As {@link #test(byte[])}, but where the reference is too slow for this size, only crashes and
   * limits count.
   */
  TestedInput testGenerated(
      byte[] input, int size, SlowReference slow, Consumer<ToolFailureException> tooSlow) {
    if (!takesAnswers() || !slow.skips(size)) {
      try {
        return test(input);
      } catch (ToolFailureException e) {
        if (!e.isOverLimit() || !slow.noteTooSlow(size)) {
          throw e;
        }
        tooSlow.accept(e);
      }
    }
    return testUnanswered(input);
  }

  public TestedInput testUnanswered(byte[] input) {
    write(files.get().input(), input);
    return judge(input, null);
  }

  /**
   * Runs the reference and then the solution.
   *
   * @throws ToolFailureException if a tool is at fault
   */
  public TestedInput test(byte[] input) {
    Path file = write(files.get().input(), input);
    if (takesAnswers()) {
      return judge(input, answer(file));
    }
    // A checker is always given an answer file.
    return judge(
        input,
        check == OutputCheck.CHECKER && !problem.interactiveOrMultiPass() ? new byte[0] : null);
  }

  private byte[] answer(Path input) {
    try {
      return requireNonNull(reference).answer(input, rules);
    } catch (ToolFailureException e) {
      throw e.ofReference();
    }
  }

  /** As {@link #test(byte[])}, but with a stored answer. */
  public TestedInput test(byte[] input, byte[] answer) {
    write(files.get().input(), input);
    return judge(input, answer);
  }

  private TestedInput judge(byte[] input, byte @Nullable [] answer) {
    Case testCase = files.get();
    if (answer != null) {
      write(requireNonNull(testCase.answer()), answer);
    }
    DraftCase draft = new DraftCase(input, answer, rules);
    CaseResult result = judge.judge(answer == null ? testCase.withAnswer(null) : testCase);
    if (result.verdict() == Verdict.JE) {
      throw new ToolFailureException(
          result.explanation()
              + (answer != null && reference == null
                  ? "\nwith no --reference, the checker's answer file is empty"
                  : ""),
          "");
    } else if (result.outcome().fallsShort() && reference != null && !takesAnswers()) {
      // If the reference fails the dialogue too, the interactor or the input is to blame.
      Optional<ToolFailureException> failure = reference.failureOn(draft);
      if (failure.isPresent()) {
        throw failure.get().ofReference();
      }
    }
    return new TestedInput(draft, againstReference(draft, result), null);
  }

  /**
   * A new input is in no group that says what it is worth, so a checker's points are held against
   * the reference's. Where that is simply accepted, they are held against the dearest case's.
   */
  private CaseResult againstReference(DraftCase draft, CaseResult result) {
    CheckResult.Score given = result.check().score();
    if (result.verdict() != Verdict.AC
        || given == null
        || given.share()
        || reference == null
        || problem.fullScore() == null) {
      return result;
    }
    CheckResult best = draft.asCase(session, reference::judge).check();
    double worth =
        best.score() != null
            ? best.score().value()
            : problem.cases().stream()
                .map(Case::points)
                .filter(Objects::nonNull)
                .max(Comparator.naturalOrder())
                .orElse(0.0);
    return best.verdict() != Verdict.AC || given.value() >= worth
        ? result
        : result.withCheck(
            result
                .check()
                .withScore(new CheckResult.Score(given.value() / worth, /* share= */ true)));
  }

  private static Path write(Path file, byte[] content) {
    try (RandomAccessFile out = new RandomAccessFile(file.toFile(), "rw")) {
      out.write(content);
      // Even a truncation that changes nothing costs as much as the write.
      if (out.length() > content.length) {
        out.setLength(content.length);
      }
      return file;
    } catch (IOException e) {
      throw new JudgeFaultException("cannot write a case to the scratch folder", e);
    }
  }

  public boolean hasSanitizers() {
    return judge.program().built() && judge.program().language().family().opensInGdb();
  }
}
