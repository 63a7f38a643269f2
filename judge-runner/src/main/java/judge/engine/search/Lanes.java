package judge.engine.search;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import judge.engine.judging.SubTestsAlone;
import judge.engine.judging.ToolFailureException;
import judge.engine.spec.InputSpec;
import judge.engine.spec.constraint.LongSet;
import judge.engine.spec.generate.Plan;
import judge.engine.spec.mutate.Attacks;
import judge.engine.spec.mutate.InputValues;
import judge.engine.spec.mutate.Mutator;

/** The two settings of a search: the one lane of {@code stress}, and the many of {@code hack}. */
public final class Lanes {
  private static final String LARGE = "large inputs";
  public static final Lane.Share GENERATOR_SHARE = fixed(0.25);
  private static final String SMALL = "small inputs";
  private static final int[] SMALL_SIZES = {6, 2, 11, 4, 15, 9, 20, 1, 7, 13, 24, 3, 17, 5, 8, 28};
  private static final int[] MEDIUM_SIZES = {22, 45, 70, Plan.FULL_SIZE};
  private static final Duration USUAL_TIME = Duration.ofSeconds(30);

  private final RunCheck.Context context;
  private final long seed;
  private final int maxSize;

  /** That of the inputs whose values grow with their size. */
  private final SlowReference slow = new SlowReference();

  public Lanes(RunCheck.Context context, long seed, int maxSize) {
    this.context = context;
    this.seed = seed;
    this.maxSize = maxSize;
  }

  public SlowReference slowReference() {
    return slow;
  }

  /** The inputs of the seeds from the first on, at sizes that climb and start again. */
  public Lane seeded(InputSource source, Lane.Share share) {
    return inOrder(
        source, index -> slow.preferCompared(GeneratorArguments.at(index, seed, maxSize)), share);
  }

  /** The inputs for some arguments, made in hosts where they can be. */
  public Lane inOrder(
      InputSource source, LongFunction<GeneratorArguments> arguments, Lane.Share share) {
    Testers testers = context.builds().complete();
    InputSource hosted = testers.host(source);
    return new Lane(
        "generated inputs",
        index -> {
          GeneratorArguments next = arguments.apply(index);
          try {
            return hosted.candidate(next);
          } catch (ToolFailureException e) {
            // The generator's host may be the cause.
            Optional<Candidate> candidate = source.candidate(next);
            testers.hosts().reportMismatch();
            return candidate;
          }
        },
        check(RunCheck.Mode.HOSTED),
        share,
        null);
  }

  /** The inputs that a setter would write, which the large ones of {@link #hack} are. */
  public SpecInputs attacks(InputSpec spec) {
    Attacks attacks = new Attacks(spec);
    return new SpecInputs(
        spec, arguments -> attacks.plan(arguments.seed() - seed, arguments.seed()));
  }

  /**
   * Where outputs are checked, small inputs get a fixed two fifths of the time, and the debug build
   * waits for a third of it.
   */
  public List<Lane> hack(SpecInputs attacks, Duration time) {
    Target target = context.builds().target();
    OutputCheck output = OutputCheck.of(target.problem(), target.solution());
    boolean checked = output != OutputCheck.NONE;
    SmallSeeds seeds = new SmallSeeds(attacks, target.problem());
    CostliestInputs costliest =
        new CostliestInputs(attacks, context.builds().first().ordinary().limits());
    Predicate<TestedInput> learn =
        tested -> {
          seeds.offer(tested);
          return costliest.offer(tested);
        };
    List<Lane> lanes = new ArrayList<>(smallLanes(attacks, seeds, checked ? 0.1 : 0.02, learn));
    for (int i = 1; i < MEDIUM_SIZES.length && MEDIUM_SIZES[i - 1] < maxSize; i++) {
      lanes.add(
          new Lane(
              "medium inputs",
              medium(attacks, MEDIUM_SIZES[i - 1], Math.min(maxSize, MEDIUM_SIZES[i])),
              check(i == 1 ? RunCheck.Mode.HOSTED : RunCheck.Mode.PROCESS),
              flexible(checked ? 0.05 : 0.03, 800 * i),
              learn));
    }
    if (maxSize == Plan.FULL_SIZE) {
      lanes.addAll(largeLanes(attacks, costliest, output, learn));
    }
    if (context.builds().canDebug()) {
      LongFunction<Optional<Candidate>> small = small(attacks, /* smallValues= */ false);
      lanes.add(
          new Lane(
              "in a debug build",
              index ->
                  index % 4 == 3 && maxSize == Plan.FULL_SIZE
                      ? large(attacks, index / 4)
                      : small.apply(index),
              new DebugCheck(
                  context.builds(),
                  check(RunCheck.Mode.PROCESS),
                  checked
                      ? Collections.min(List.of(time, USUAL_TIME)).dividedBy(3)
                      : Duration.ZERO),
              flexible(checked ? 0.06 : 0.3, 0),
              any -> false));
    }
    if (output != OutputCheck.REFERENCE && SubTestsAlone.suits(target.problem(), attacks.spec())) {
      lanes.add(
          new Lane(
              "with sub-tests alone",
              small(attacks, /* smallValues= */ true),
              new CarriedStateCheck(check(RunCheck.Mode.HOSTED), attacks.spec()),
              flexible(0.3, 0),
              any -> false));
    }
    return lanes;
  }

  /**
   * A brute force may be slow on large values as well as on long lists, so each lane learns its own
   * limit.
   */
  private List<Lane> smallLanes(
      SpecInputs inputs, SmallSeeds seeds, double share, Predicate<TestedInput> learn) {
    Supplier<Check> own = () -> new RunCheck(context, RunCheck.Mode.HOSTED, new SlowReference());
    if (maxSize < Plan.FULL_SIZE) {
      // Large values and edits know no size.
      return List.of(
          new Lane(
              SMALL,
              small(inputs, /* smallValues= */ true),
              check(RunCheck.Mode.HOSTED),
              fixed(4 * share),
              learn));
    }
    return List.of(
        new Lane(
            SMALL,
            small(inputs, /* smallValues= */ true),
            check(RunCheck.Mode.HOSTED),
            fixed(2 * share),
            learn),
        new Lane(SMALL, small(inputs, /* smallValues= */ false), own.get(), fixed(share), learn),
        new Lane(SMALL, index -> seeds.mutant(mixed(index)), own.get(), fixed(share), learn));
  }

  /**
   * A slow reference must not hold up the search for a crash or a limit, so that runs ahead in a
   * lane of its own.
   */
  private List<Lane> largeLanes(
      SpecInputs attacks,
      CostliestInputs costliest,
      OutputCheck output,
      Predicate<TestedInput> learn) {
    boolean reference = output == OutputCheck.REFERENCE;
    Check limits = check(reference ? RunCheck.Mode.LIMITS_ONLY : RunCheck.Mode.PROCESS);
    Lane variants =
        new Lane(
            "variants of the costliest",
            index -> costliest.mutant(mixed(index)),
            limits,
            new Lane.Share(0.12, Lane.Share.Kind.ANY_PAY, Duration.ofSeconds(10)),
            learn);
    if (!reference) {
      return List.of(
          new Lane(
                  LARGE,
                  index -> large(attacks, index),
                  limits,
                  flexible(0.4, output == OutputCheck.NONE ? 100 : 600),
                  learn)
              .atBounds(),
          variants);
    }
    Lane compared =
        new Lane(
                LARGE,
                index -> large(attacks, index),
                check(RunCheck.Mode.COMPARED),
                flexible(0.3, 250),
                learn)
            .atBounds();
    return List.of(
        compared,
        new Lane(
                LARGE + " for crashes and limits alone",
                index -> index < compared.tried() ? Optional.empty() : large(attacks, index),
                check(RunCheck.Mode.AHEAD_OF_REFERENCE),
                flexible(0.3, 300),
                learn)
            .atBounds(),
        variants);
  }

  private Optional<Candidate> large(SpecInputs attacks, long index) {
    return attacks.candidate(new GeneratorArguments(seed + index, Plan.FULL_SIZE));
  }

  private RunCheck check(RunCheck.Mode mode) {
    return new RunCheck(context, mode, slow);
  }

  /** Inputs that are as much like a failing one as a narrower spec allows. */
  public Lane mended(Search.Find find, InputSpec own, SpecInputs narrower) {
    int size = requireNonNull(find.failure().candidate()).arguments().size();
    Plan plan =
        InputValues.of(own, find.failure().input())
            .orElseThrow()
            .within(own, narrower.spec())
            .wishedIn(new Plan(size, /* smallValues= */ false, Map.of()));
    return new Lane(
        "mended inputs",
        index -> narrower.candidate(plan, new GeneratorArguments(mixed(index), size)),
        find.lane().check(),
        fixed(0.05),
        any -> false);
  }

  private static Lane.Share fixed(double share) {
    return new Lane.Share(share, Lane.Share.Kind.FIXED, Duration.ZERO);
  }

  private static Lane.Share flexible(double weight, long afterMillis) {
    return new Lane.Share(weight, Lane.Share.Kind.OWN_PAY, Duration.ofMillis(afterMillis));
  }

  /** Searches with neighbouring seeds share no inputs. */
  private long mixed(long index) {
    return LongSet.pair(seed, index) >>> 1;
  }

  private LongFunction<Optional<Candidate>> small(SpecInputs inputs, boolean smallValues) {
    return index -> {
      int size = Math.min(maxSize, SMALL_SIZES[(int) (index % SMALL_SIZES.length)]);
      // A reference that is too slow at size 1 is at fault, but not if the values are large.
      return skewed(
          inputs,
          new GeneratorArguments(
              mixed(smallValues ? index : ~index),
              smallValues ? size : Math.min(maxSize, Math.max(2, size))),
          smallValues);
    };
  }

  private LongFunction<Optional<Candidate>> medium(SpecInputs inputs, int above, int upTo) {
    return index -> {
      SplittableRandom random = new SplittableRandom(mixed(index) + above);
      return skewed(
          inputs,
          new GeneratorArguments(
              random.nextLong() >>> 1,
              Math.min(Plan.FULL_SIZE - 1, 1 + random.nextInt(above, upTo))),
          maxSize < Plan.FULL_SIZE || random.nextBoolean());
    };
  }

  private Optional<Candidate> skewed(
      SpecInputs inputs, GeneratorArguments wanted, boolean smallValues) {
    GeneratorArguments arguments = smallValues ? slow.preferCompared(wanted) : wanted;
    Mutator mutator = new Mutator(inputs.spec(), arguments.seed());
    Optional<Candidate> drawn =
        inputs.candidate(mutator.skewed(arguments.size(), smallValues), arguments);
    return drawn
        .flatMap(one -> mutator.withListsAlike(one.input(), arguments.size()))
        .flatMap(plan -> inputs.candidate(plan, arguments))
        .or(() -> drawn);
  }
}
