package judge.engine.search;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.LongFunction;
import java.util.function.Predicate;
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
  public static final String LARGE = "large inputs";
  public static final Lane.Share GENERATOR_SHARE = fixed(0.25);
  private static final String SMALL = "small inputs";
  private static final int[] SMALL_SIZES = {6, 2, 11, 4, 15, 9, 20, 1, 7, 13, 24, 3, 17, 5, 8, 28};
  private static final int[] MEDIUM_SIZES = {22, 45, 70, Plan.FULL_SIZE};
  private static final Duration DEBUG_DELAY = Duration.ofSeconds(4);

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
        new RunCheck(context, RunCheck.Mode.HOSTED, slow),
        share,
        null);
  }

  /** The inputs that a setter would write, which the large ones of {@link #hack} are. */
  public SpecInputs attacks(InputSpec spec) {
    Attacks attacks = new Attacks(spec);
    return new SpecInputs(
        spec, arguments -> attacks.plan(arguments.seed() - seed, arguments.seed()));
  }

  /** Where outputs are checked, small inputs get a fixed two fifths of the time. */
  public List<Lane> hack(SpecInputs attacks, Target target) {
    InputSpec spec = attacks.spec();
    OutputCheck output = OutputCheck.of(target.problem(), target.solution());
    double small = output == OutputCheck.NONE ? 0.02 : 0.1;
    SmallSeeds seeds = new SmallSeeds(attacks, target.problem());
    CostliestInputs costliest =
        new CostliestInputs(attacks, context.builds().ready().ordinary().limits());
    Predicate<TestedInput> learn =
        tested -> {
          seeds.offer(tested);
          return costliest.offer(tested);
        };
    // A brute force may be slow on large values as well as on long lists, and each lane learns its
    // own limit.
    RunCheck hosted = new RunCheck(context, RunCheck.Mode.HOSTED, slow);
    List<Lane> lanes = new ArrayList<>();
    lanes.add(
        new Lane(SMALL, small(attacks, /* smallValues= */ true), hosted, fixed(2 * small), learn));
    lanes.add(
        new Lane(
            SMALL,
            small(attacks, /* smallValues= */ false),
            new RunCheck(context, RunCheck.Mode.HOSTED, new SlowReference()),
            fixed(small),
            learn));
    lanes.add(
        new Lane(
            SMALL,
            index -> seeds.mutant(mixed(index)),
            new RunCheck(context, RunCheck.Mode.HOSTED, new SlowReference()),
            fixed(small),
            learn));
    RunCheck process = new RunCheck(context, RunCheck.Mode.PROCESS, slow);
    for (int i = 1; i < MEDIUM_SIZES.length && MEDIUM_SIZES[i - 1] < maxSize; i++) {
      lanes.add(
          new Lane(
              "medium inputs",
              medium(attacks, MEDIUM_SIZES[i - 1], Math.min(maxSize, MEDIUM_SIZES[i])),
              i == 1 ? hosted : process,
              flexible(0.02 + small / 3, 500 * i * i),
              learn));
    }
    LongFunction<Optional<Candidate>> large =
        index -> attacks.candidate(new GeneratorArguments(seed + index, Plan.FULL_SIZE));
    if (maxSize == Plan.FULL_SIZE) {
      // A slow reference must not hold up the search for a crash or a limit.
      RunCheck limits = new RunCheck(context, RunCheck.Mode.LIMITS_ONLY, slow);
      boolean twice = output == OutputCheck.REFERENCE;
      lanes.add(
          new Lane(
              LARGE,
              large,
              twice ? limits : process,
              flexible(0.3, output == OutputCheck.NONE ? 100 : 600),
              learn));
      if (twice) {
        lanes.add(
            new Lane(
                "large inputs against the reference",
                large,
                new RunCheck(context, RunCheck.Mode.COMPARED, slow),
                flexible(0.12, 700),
                any -> false));
      }
      lanes.add(
          new Lane(
              "variants of the costliest",
              index -> costliest.mutant(mixed(index)),
              limits,
              new Lane.Share(0.15, Lane.Share.Kind.ANY_PAY, Duration.ofSeconds(10)),
              learn));
    }
    if (context.builds().canDebug()) {
      LongFunction<Optional<Candidate>> little = small(attacks, /* smallValues= */ false);
      DebugCheck debug =
          new DebugCheck(
              context.builds(), process, output == OutputCheck.NONE ? Duration.ZERO : DEBUG_DELAY);
      lanes.add(
          new Lane(
              "in a debug build",
              index ->
                  index % 4 == 3 && maxSize == Plan.FULL_SIZE
                      ? large.apply(index / 4)
                      : little.apply(index),
              debug,
              flexible(output == OutputCheck.NONE ? 0.3 : 0.06, 0),
              any -> false));
    }
    if (output != OutputCheck.REFERENCE && SubTestsAlone.suits(target.problem(), spec)) {
      lanes.add(
          new Lane(
              "with sub-tests alone",
              small(attacks, /* smallValues= */ true),
              new CarriedStateCheck(hosted, spec),
              flexible(0.1, 0),
              any -> false));
    }
    return lanes;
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
              mixed(smallValues ? index : ~index), smallValues ? size : Math.max(2, size)),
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
          random.nextBoolean());
    };
  }

  private Optional<Candidate> skewed(
      SpecInputs inputs, GeneratorArguments wanted, boolean smallValues) {
    GeneratorArguments arguments = smallValues ? slow.preferCompared(wanted) : wanted;
    return inputs.candidate(
        new Mutator(inputs.spec(), arguments.seed()).skewed(arguments.size(), smallValues),
        arguments);
  }
}
