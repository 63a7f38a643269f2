package judge.command.stress;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import judge.command.common.ExitStatus;
import judge.engine.judging.ToolFailureException;
import judge.engine.search.Candidate;
import judge.engine.search.InputSource;
import judge.engine.search.Lane;
import judge.engine.search.OutputCheck;
import judge.engine.search.Search;
import judge.engine.search.SearchBuilds;
import judge.engine.search.SlowReference;
import judge.engine.search.Tally;
import judge.engine.search.TestedInput;
import judge.engine.spec.generate.Plan;
import judge.report.terminal.Terminal;
import judge.report.terminal.Terminal.Style;
import judge.support.files.BadInputException;
import judge.support.text.SafeText;
import judge.support.text.Units;

/**
 * Says what a search has tried and, where it found nothing, how much that shows.
 *
 * @param largest the source of the inputs that should reach the bounds
 */
record SearchSummary(
    SearchSetup setup,
    SearchSettings settings,
    Search search,
    SearchBuilds builds,
    Tally tally,
    InputSource largest,
    SlowReference slow) {
  // Fewer distinct inputs than one in this many are worth a warning.
  private static final int MAX_REPETITION = 10;
  private static final int MIN_TRIED_FOR_WARNING = 5;
  private static final int FEW_COMPARED = 10;

  /** Only the checks that were made are counted. */
  String effort() {
    Duration elapsed = search.elapsed();
    if (settings.hack()) {
      Map<String, Long> counts =
          search.lanes().stream()
              .filter(lane -> lane.tested() > 0)
              .collect(
                  Collectors.groupingBy(
                      Lane::name, LinkedHashMap::new, Collectors.summingLong(Lane::tested)));
      return "in "
          + Units.time(elapsed)
          + ": tried "
          + (counts.isEmpty()
              ? "nothing"
              : counts.entrySet().stream()
                  .map(
                      kind ->
                          kind.getValue()
                              + " "
                              + (kind.getValue() == 1
                                  ? kind.getKey().replaceFirst("(input|variant)s", "$1")
                                  : kind.getKey()))
                  .collect(Collectors.joining(", ")));
    }
    Lane lane = search.lanes().get(0);
    return Units.count(lane.tried(), "input")
        + " tried in "
        + Units.time(elapsed)
        + ", "
        + Units.decimal(lane.tried() * 1e9 / elapsed.toNanos(), 1)
        + " a second, "
        + (lane.isExact() ? "" : "about ")
        + lane.distinct()
        + " distinct";
  }

  /** Names the seed that repeats a failure of stress. */
  void found(TestedInput failure) {
    Candidate candidate = requireNonNull(failure.candidate());
    setup
        .view()
        .verdict(failure, " on " + candidate.origin() + " (" + failure.size() + "): " + effort());
    if (candidate.plan() == null
        && !Arrays.equals(candidate.source().generate(candidate.arguments()), failure.input())) {
      setup
          .terminal()
          .note(
              "judge: warning: the generator prints another input when it is run again, so this seed does not repeat the failure");
    }
  }

  void interrupted() {
    print(doubt());
  }

  /** Gives the exit status. */
  int foundNothing() {
    Lane first = search.lanes().get(0);
    if (tally.referenceFailures() > 0 && tally.compared() == 0) {
      throw new ToolFailureException("the reference failed on every input that it was given", "");
    } else if (tally.largestSize() == 0 && tally.refused() > 0) {
      throw new BadInputException(
          largest.tools().isEmpty()
              ? "nothing was tested: the validator refuses every input that the spec gave; add its constraints to the spec, or give a --generator"
              : "nothing was tested: none of the generator's inputs is within the subtask");
    } else if (search.lanes().size() == 1 && first.tried() > 1 && first.distinct() == 1) {
      throw new BadInputException(
          "nothing was tested: every input was the same, in "
              + first.tried()
              + " tries; the generator must take its seed from its arguments, and not as with srand(time(0))");
    }
    Optional<String> doubt = doubt();
    print(doubt);
    return doubt.isPresent() ? ExitStatus.BAD_INPUT : ExitStatus.OK;
  }

  private Duration limit() {
    return builds.first().ordinary().timeLimit();
  }

  private Optional<TestedInput> nearLimit() {
    return tally.slowest().filter(slowest -> slowest.time().compareTo(limit()) > 0);
  }

  private OutputCheck check() {
    return OutputCheck.of(builds.problem(), setup.solution());
  }

  /** Why finding nothing is no comfort, if it is none. */
  private Optional<String> doubt() {
    return nearLimit()
        .map(
            slowest ->
                "near the limit ("
                    + Units.time(slowest.time())
                    + " of "
                    + Units.time(limit())
                    + "); no clear failure")
        .or(
            () ->
                shortfall()
                    .map(why -> "short of the bounds (" + SafeText.line(why) + "); nothing found"))
        .or(
            () ->
                Optional.of(
                        "the reference failed on "
                            + Units.count(tally.referenceFailures(), "input")
                            + "; nothing found among the others")
                    .filter(any -> tally.referenceFailures() > 0))
        .or(
            () ->
                Optional.of("no output was checked in time; nothing found")
                    .filter(any -> check() != OutputCheck.NONE && tally.compared() == 0))
        .or(
            () ->
                Optional.of("the reference was too slow for nearly every input; nothing found")
                    .filter(
                        any ->
                            slow.from().isPresent()
                                && tally.compared() * FEW_COMPARED < tally.uncompared()));
  }

  private Optional<String> shortfall() {
    List<Lane> large = search.lanes().stream().filter(Lane::reachesBounds).toList();
    if (largest.shortfall().isPresent()
        || large.isEmpty()
        || large.stream().anyMatch(lane -> lane.tested() > 0)) {
      return largest.shortfall();
    }
    return Optional.of(
        large.stream().allMatch(lane -> lane.tried() == 0)
            ? "no input of full size was run to its end; allow more with "
                + (search.elapsed().compareTo(settings.time()) < 0 ? "--count" : "--for")
            : (tally.refused() > 0 ? "the validator refused" : "the reference failed on")
                + " every input of full size");
  }

  private void print(Optional<String> doubt) {
    Terminal terminal = setup.terminal();
    Terminal.Span headline =
        doubt
            .map(Style.WARNING::of)
            .orElse(
                settings.hack()
                    ? Style.BOLD.of("not broken")
                    : check() == OutputCheck.NONE
                        ? Style.BOLD.of("no crash")
                        : Style.GOOD.of("no failure"));
    boolean byChecker = !setup.problem().interactiveOrMultiPass() && check() == OutputCheck.CHECKER;
    terminal.line(
        headline,
        Style.PLAIN.of(
            (settings.hack() ? " " : ": ")
                + effort()
                + (settings.hack() && settings.maxSize() == Plan.FULL_SIZE
                    ? ""
                    : ", up to size " + tally.largestSize())
                + (tally.refused() == 0 ? "" : ", " + tally.refused() + " skipped as invalid")
                + (check() == OutputCheck.NONE
                    ? "; no output was checked"
                    : byChecker ? "; judged by the checker alone" : "")));
    (settings.hack() ? tally.slowest() : nearLimit()).ifPresent(this::printWorstTime);
    slow.from()
        .ifPresent(
            size ->
                terminal.line(
                    "the reference is too slow from size "
                        + size
                        + " on, so those inputs were checked only for crashes and limits"));
    if (settings.hack()) {
      terminal.line(
          Style.FAINT.of(
              check() == OutputCheck.NONE
                  ? "--reference finds wrong answers"
                  : "this does not show that the solution is right"));
      return;
    }
    Lane lane = search.lanes().get(0);
    if (lane.tried() >= MIN_TRIED_FOR_WARNING && lane.distinct() * MAX_REPETITION < lane.tried()) {
      terminal.note(
          "judge: warning: most inputs were repeats; either the generator has few to give, or it does not take its seed from its arguments, as with srand(time(0))");
    }
  }

  private void printWorstTime(TestedInput slowest) {
    Candidate candidate = requireNonNull(slowest.candidate());
    setup
        .terminal()
        .line(
            "the worst time was "
                + Units.time(slowest.time())
                + " of "
                + Units.time(limit())
                + ", on "
                + (candidate.description().isEmpty()
                    ? candidate.origin()
                    : candidate.description()));
    if (nearLimit().isPresent()) {
      new Found(setup, slowest.draft(), "").saveOrKeep(null);
    }
  }
}
