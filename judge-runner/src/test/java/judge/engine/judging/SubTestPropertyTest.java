package judge.engine.judging;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.engine.judging.ManyTests.Answer;
import judge.engine.judging.ManyTests.Fault;
import judge.engine.judging.ManyTests.Frame;
import judge.engine.judging.ManyTests.Layout;
import judge.engine.judging.ManyTests.Style;
import judge.model.problem.Case;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.Detail;
import judge.model.spec.Spec;
import judge.testing.FakeRunner;
import judge.testing.FakeRunner.Reply;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plants faults in solutions to random problems, and compares what is shown with what is true. */
class SubTestPropertyTest {
  private static final int TRIALS = 400;

  private final AtomicReference<Trial> current = new AtomicReference<>();
  private FakeRunner fake;
  private Path source;
  private int cases;

  @BeforeEach
  void start(@TempDir Path folder) {
    fake = new FakeRunner(folder);
    source = fake.program("solution", call -> current.get().run(call.input()));
  }

  private record Trial(
      Layout layout,
      Frame frame,
      Answer answer,
      Style style,
      Fault fault,
      boolean hasSpec,
      String gap,
      String lineEnd,
      List<String> tests,
      List<String> faulty) {

    static Trial of(Random random) {
      Layout layout = pick(random, Layout.values());
      List<String> tests =
          Stream.generate(() -> layout.make(random))
              .limit(random.nextInt(4) == 0 ? 10 + random.nextInt(90) : 2 + random.nextInt(7))
              .toList();
      return new Trial(
          layout,
          pick(random, Frame.COUNT, Frame.COUNT, Frame.ZEROS, Frame.END),
          pick(random, Answer.values()),
          random.nextBoolean() ? Style.PLAIN : pick(random, Style.values()),
          pick(random, Fault.values()),
          random.nextBoolean(),
          pick(random, "", "", "\n"),
          pick(random, "\n", "\n", "\r\n"),
          tests,
          random.ints(pick(random, 1, 1, 2, 3), 0, tests.size()).mapToObj(tests::get).toList());
    }

    /** The solution. */
    Reply run(String input) {
      Deque<Integer> in = words(input);
      StringBuilder out = new StringBuilder();
      try {
        int count = frame == Frame.COUNT ? in.remove() : Integer.MAX_VALUE;
        for (int test = 1; test <= count && !isAtEnd(in); test++) {
          out.append(printed(test, layout.read(in::remove)));
        }
      } catch (NoSuchElementException | IllegalStateException e) {
        return Reply.exiting(1, "");
      }
      return Reply.printing(out.toString());
    }

    private boolean isAtEnd(Deque<Integer> in) {
      return frame == Frame.ZEROS ? in.element() == 0 : frame == Frame.END && in.isEmpty();
    }

    private String printed(int test, List<Integer> values) {
      boolean spoiled = faulty.stream().anyMatch(text -> List.copyOf(words(text)).equals(values));
      return style.around(
          test, spoiled ? fault.spoil(answer, values, test == 1) : answer.of(values));
    }

    String answerOf(int test) {
      return style.around(test, answer.of(List.copyOf(words(tests.get(test - 1)))));
    }

    String outputOf(int test) {
      return printed(test, List.copyOf(words(tests.get(test - 1))));
    }

    boolean fails(int test) {
      return faulty.contains(tests.get(test - 1))
          && (fault == Fault.CRASH || !answerOf(test).strip().equals(outputOf(test).strip()));
    }

    IntStream numbers() {
      return IntStream.rangeClosed(1, tests.size());
    }
  }

  @SafeVarargs
  private static <T> T pick(Random random, T... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private static Deque<Integer> words(String text) {
    return new ArrayDeque<>(Stream.of(text.strip().split("\\s+")).map(Integer::valueOf).toList());
  }

  @Test
  void neverNamesAWrongTestAndMostlyNamesTheFirstThatFails() {
    assertThat(fake.inSession(1, this::tryFaults))
        .filteredOn(named -> named)
        .hasSizeGreaterThanOrEqualTo(TRIALS * 9 / 10);
  }

  /** For each solution that fails, whether its first failing test was named. */
  private List<Boolean> tryFaults(Session session) {
    Random random = new Random(1);
    List<Boolean> named = new ArrayList<>();
    while (named.size() < TRIALS) {
      Trial trial = Trial.of(random);
      CaseResult result = judge(session, trial);
      if (result.verdict() == Verdict.WA || result.verdict() == Verdict.RTE) {
        named.add(isNamedTruly(trial, result));
      }
    }
    return named;
  }

  private CaseResult judge(Session session, Trial trial) {
    current.set(trial);
    Case testCase =
        fake.addCase(
            "case" + cases++,
            trial.frame.around(trial.tests, trial.gap).replace("\n", trial.lineEnd),
            trial
                .numbers()
                .mapToObj(trial::answerOf)
                .collect(joining())
                .replace("\n", trial.lineEnd));
    String spec = trial.frame.spec + " {" + trial.layout.spec + "}";
    Problem problem =
        fake.problem(testCase).withSpec(trial.hasSpec ? new Spec("spec", spec, null) : null);

    CaseJudge judge = new CaseJudge(session, problem, Solution.of(source), JudgingMode.DEFAULT);
    return FailingSubTest.in(judge.quiet(), judge.judge(testCase));
  }

  /** Whether the first failing test is named. Fails if anything that is said is untrue. */
  private static boolean isNamedTruly(Trial trial, CaseResult result) {
    if (!result.message().startsWith("test ")) {
      return false;
    }
    String why = trial + "\n" + result.explanation();
    int test = Integer.parseInt(result.message().split(" ", 3)[1]);
    assertThat(result.message()).as(why).contains(" of " + trial.tests.size() + ":");
    assertThat(trial.fails(test)).as(why).isTrue();
    assertThat(shown(result, "input")).as(why).isEqualTo(trial.tests.get(test - 1).strip());
    if (trial.fault == Fault.CRASH) {
      assertThat(shown(result, "answer")).as(why).isIn("", trial.answerOf(test).strip());
    } else {
      assertThat(shown(result, "answer")).as(why).isEqualTo(trial.answerOf(test).strip());
      assertThat(shown(result, "output")).as(why).isEqualTo(trial.outputOf(test).strip());
    }
    assertThat(result.explanation().contains("run alone"))
        .as(why)
        .isEqualTo(trial.fault == Fault.CARRIED_STATE);
    return trial.numbers().filter(trial::fails).min().orElseThrow() == test;
  }

  private static String shown(CaseResult result, String part) {
    return result.check().details().stream()
        .filter(detail -> detail.title().startsWith(part + " of test"))
        .map(Detail::text)
        .collect(joining())
        .strip();
  }
}
