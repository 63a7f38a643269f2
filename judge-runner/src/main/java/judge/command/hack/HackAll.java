package judge.command.hack;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import judge.command.add.CaseWriter;
import judge.command.add.SubtaskCaseName;
import judge.command.common.ExitStatus;
import judge.command.stress.FailureSearch;
import judge.command.stress.Found;
import judge.command.stress.SearchSettings;
import judge.command.stress.SearchSetup;
import judge.engine.judging.DraftCase;
import judge.engine.search.Target;
import judge.engine.search.TestedInput;
import judge.engine.search.Testers;
import judge.model.problem.JurySolution;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.problem.Subtask;
import judge.report.terminal.Terminal;
import judge.report.terminal.Terminal.Style;
import judge.support.concurrency.CancelledException;
import judge.support.concurrency.Interruption;
import judge.support.files.BadInputException;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * What {@code judge hack --all} does: looks for the tests that a problem's listed solutions lack.
 */
public final class HackAll {

  /**
   * @param name what it would be called, apart from a number
   */
  private record Test(Found found, Aim aim, String name) {}

  private final SearchSetup setup;
  private final SearchSettings settings;
  private final Problem problem;
  private final @Nullable String name;
  private final Terminal terminal;
  private final Function<JurySolution, Solution> solutions;
  private final List<Test> tests = new ArrayList<>();
  private final List<Aim> broken = new ArrayList<>();
  private final List<String> open = new ArrayList<>();
  private final Map<Aim, Map<Test, Boolean>> catches = new IdentityHashMap<>();

  /**
   * @param setup with the whole problem, whatever subtask the settings name
   * @param name what the new cases are called; null to keep them in the cache
   */
  public HackAll(
      SearchSetup setup,
      SearchSettings settings,
      Function<JurySolution, Solution> solutions,
      @Nullable String name) {
    this.name = name;
    this.setup = setup;
    this.settings = settings;
    this.solutions = solutions;
    problem = setup.problem();
    terminal = setup.terminal();
  }

  /**
   * Gives the exit status.
   *
   * @param listed the solutions, as the problem has them
   */
  public int run(List<JurySolution> listed, Function<String, CaseWriter> writers) {
    try {
      for (JurySolution solution : listed) {
        attack(solution);
      }
    } catch (CancelledException e) {
      // What was found is still to be kept, which an interrupted thread cannot do.
      Thread.interrupted();
      open.add("the search was interrupted");
    }
    List<Test> few = Interruption.requested() ? tests : fewThatCatchAll();
    terminal.line("");
    int number = 0;
    boolean unsaved = false;
    for (Test test : few) {
      terminal.line(
          Style.BOLD.of("a missing test"),
          Style.PLAIN.of(
              " catches "
                  + broken.stream()
                      .filter(aim -> aim == test.aim || known(aim).getOrDefault(test, false))
                      .map(Aim::name)
                      .collect(Collectors.joining(", "))));
      try {
        if (name == null) {
          test.found.saveOrKeep(null);
        } else {
          test.found.saveFor(
              problem, test.aim.subtask(), few.size() == 1 ? name : name + "-" + ++number, writers);
        }
      } catch (BadInputException e) {
        // The other finds are still to be saved.
        terminal.note("judge: " + e.getMessage());
        unsaved = true;
      }
    }
    open.forEach(why -> terminal.line(Style.WARNING.of("not settled"), Style.PLAIN.of(": " + why)));
    if (few.isEmpty() && open.isEmpty()) {
      terminal.line(
          Style.BOLD.of("no missing test was found"),
          Style.PLAIN.of(" for " + Units.count(listed.size(), "solution")));
    }
    return unsaved
        ? ExitStatus.BAD_INPUT
        : !few.isEmpty()
            ? ExitStatus.FAILED
            : open.isEmpty() ? ExitStatus.OK : ExitStatus.BAD_INPUT;
  }

  private void attack(JurySolution listed) {
    Aims aims =
        new Aims(
            setup.withSolution(solutions.apply(listed)), listed, settings.subtask(), open::add);
    aims.judge()
        .ifPresent(
            result -> {
              int earlier = broken.size();
              aims.of(result).forEach(this::attack);
              if (broken.size() == earlier) {
                aims.noneBroke(result);
              }
            });
  }

  private void attack(Aim aim) {
    if (tests.stream().anyMatch(test -> catches(test, aim))) {
      terminal.line(
          Style.FAINT.of(aim.name() + " fails on an input that was found for another solution"));
      broken.add(aim);
      return;
    }
    terminal.line("");
    FailureSearch.Result result =
        new FailureSearch(
                aim.setup(),
                settings.withSubtask(aim.subtask() == null ? null : aim.subtask().name()),
                aim.wanted())
            .run();
    if (result.found() != null) {
      tests.add(
          new Test(
              result.found().answered(),
              aim,
              new SubtaskCaseName(setup.session(), problem)
                  .of(
                      Objects.requireNonNullElse(name, "new"),
                      result.found().draft(),
                      aim.subtask())));
      broken.add(aim);
    } else if (aim.shouldFail() || result.exitStatus() != ExitStatus.OK) {
      open.add(
          aim.name()
              + (aim.shouldFail()
                  ? " should fail, but no case catches it, and no such input was found"
                  : " was not attacked in full"));
    }
    Interruption.check();
  }

  /** Whether the solution clearly fails the test, which would count where it is aimed at. */
  private boolean catches(Test test, Aim aim) {
    return test.aim == aim
        || (countsIn(test, aim.subtask())
            && known(aim)
                .computeIfAbsent(
                    test,
                    any -> {
                      SearchSetup own = aim.setup();
                      DraftCase draft = test.found.draft();
                      try (Testers testers =
                          new Testers(
                              own.session(),
                              new Target(own.problem(), own.solution(), own.rules(), null),
                              /* isolated= */ true,
                              note -> {})) {
                        TestedInput tested =
                            draft.answer() == null
                                ? testers.lenient().testUnanswered(draft.input())
                                : testers.lenient().test(draft.input(), draft.answer());
                        return tested.failed() && aim.wanted().test(tested);
                      }
                    }));
  }

  private boolean countsIn(Test test, @Nullable Subtask subtask) {
    return subtask == null || subtask.equals(test.aim.subtask()) || subtask.wouldCount(test.name);
  }

  /** Takes the test that catches the most of those that are left, again and again. */
  private List<Test> fewThatCatchAll() {
    List<Test> few = new ArrayList<>();
    List<Aim> left = new ArrayList<>(broken);
    while (!left.isEmpty()) {
      Test best =
          Collections.max(
              tests,
              Comparator.comparingLong(
                  test -> left.stream().filter(aim -> catches(test, aim)).count()));
      left.removeIf(aim -> catches(best, aim));
      few.add(best);
    }
    return few;
  }

  private Map<Test, Boolean> known(Aim aim) {
    return catches.computeIfAbsent(aim, any -> new IdentityHashMap<>());
  }
}
