package judge.engine.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import judge.engine.judging.DraftCase;
import judge.model.problem.Case;
import judge.model.problem.CaseRules;
import judge.model.problem.Comparison;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.CheckResult;
import judge.support.concurrency.Interruption;
import org.junit.jupiter.api.Test;

class SearchTest {
  private static final Duration AMPLE = Duration.ofMinutes(2);
  private static final InputSource NUMBERS =
      new InputSource() {
        @Override
        public byte[] generate(GeneratorArguments arguments) {
          return describe(arguments).getBytes(UTF_8);
        }

        @Override
        public String describe(GeneratorArguments arguments) {
          return Long.toString(arguments.seed());
        }
      };

  /** It runs nothing: the seed says whether an input is a lead, and whether that is confirmed. */
  record FailsOn(LongPredicate lead, LongPredicate confirmed) implements Check {
    @Override
    public Optional<TestedInput> test(Candidate candidate, boolean validate) {
      long seed = candidate.arguments().seed();
      LockSupport.parkNanos(new SplittableRandom(seed).nextLong(300_000));
      CaseRules rules = CaseRules.of(false, Comparison.of(Comparison.Mode.LINES, null));
      CheckResult check = CheckResult.of(lead.test(seed) ? Verdict.WA : Verdict.AC, "", List.of());
      CaseResult result =
          new CaseResult(new Case("", Path.of(""), null, "", rules), check, null, null, null);
      return Optional.of(
          new TestedInput(new DraftCase(candidate.input(), null, rules), result, candidate));
    }

    @Override
    public Optional<TestedInput> confirm(TestedInput tested) {
      return Optional.of(tested)
          .filter(any -> confirmed.test(tested.candidate().arguments().seed()));
    }

    @Override
    public Testers testers() {
      throw new UnsupportedOperationException();
    }
  }

  private static Lane lane(Check check) {
    return new Lane(
        "",
        index -> NUMBERS.candidate(new GeneratorArguments(index, 1)),
        check,
        Lane.Share.ALL,
        null);
  }

  private static Optional<String> find(int jobs, Search.Budget budget, Lane... lanes) {
    return new Search(List.of(lanes), budget, any -> true, jobs, () -> 0)
        .find(() -> {})
        .map(find -> find.failure().candidate().origin());
  }

  @Test
  void oneLaneFindsWhatALoopFindsWithAnyNumberOfWorkers() {
    SplittableRandom random = new SplittableRandom(1);
    for (int round = 0; round < 40; round++) {
      Set<Long> leads = random.longs(12, 0, 120).boxed().collect(Collectors.toSet());
      LongPredicate confirmed = seed -> leads.contains(seed) && seed % 4 == 0;
      Lane lane = lane(new FailsOn(leads::contains, confirmed));
      OptionalLong first = LongStream.range(0, 100).filter(confirmed).findFirst();

      assertThat(find(1 + round % 6, new Search.Budget(100, AMPLE, false), lane))
          .isEqualTo(first.stream().mapToObj(Long::toString).findFirst());
      assertThat(lane.tried()).isEqualTo(first.orElse(99) + 1);
    }
  }

  @Test
  void leadsThatDoNotHoldHideNoFailureOfAnyLane() {
    Lane noisy = lane(new FailsOn(seed -> seed % 3 == 0, seed -> false));
    Lane failing = lane(new FailsOn(seed -> seed % 7 == 0, seed -> seed == 70));
    assertThat(find(4, new Search.Budget(Long.MAX_VALUE, AMPLE, true), noisy, failing))
        .contains("70");
  }

  @Test
  void aRunThatIsUnderWayAtTheEndIsCutOffAndNotCounted() {
    Lane endless =
        lane(
            new FailsOn(
                seed -> {
                  if (seed > 0) {
                    Interruption.pause(AMPLE.toMillis());
                  }
                  return seed > 0;
                },
                seed -> true));
    assertThat(find(2, new Search.Budget(Long.MAX_VALUE, Duration.ofMillis(50), true), endless))
        .isEmpty();
    assertThat(endless.tested()).isOne();
  }
}
