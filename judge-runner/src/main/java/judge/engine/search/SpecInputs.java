package judge.engine.search;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import judge.engine.spec.InputSpec;
import judge.engine.spec.generate.Generated;
import judge.engine.spec.generate.Plan;
import org.jspecify.annotations.Nullable;

/** The inputs that a spec gives by some plans. */
public final class SpecInputs implements InputSource {
  private final InputSpec spec;
  private final Function<GeneratorArguments, Plan> plans;

  /**
   * Of the inputs of full size: how many more fell short than did not, and how the last of those
   * did.
   */
  private final AtomicLong moreShort = new AtomicLong();

  private volatile @Nullable String shortfall;

  public SpecInputs(InputSpec spec, Function<GeneratorArguments, Plan> plans) {
    this.spec = spec;
    this.plans = plans;
  }

  public static SpecInputs random(InputSpec spec) {
    return new SpecInputs(
        spec, arguments -> Plan.random(spec.parts(), arguments.size(), arguments.seed()));
  }

  @Override
  public byte[] generate(GeneratorArguments arguments) {
    return candidate(arguments).orElseThrow().input();
  }

  @Override
  public Optional<Candidate> candidate(GeneratorArguments arguments) {
    return candidate(plans.apply(arguments), arguments);
  }

  /** Only a plan with wishes can come to nothing. */
  public Optional<Candidate> candidate(Plan plan, GeneratorArguments arguments) {
    Optional<Generated> made =
        plan.wishes().isEmpty()
            ? Optional.of(generate(plan, arguments.seed()))
            : spec.attempt(plan, arguments.seed());
    return made.map(one -> new Candidate(one.input(), this, arguments, plan, one.description()));
  }

  private Generated generate(Plan plan, long seed) {
    Generated made = spec.generate(plan, seed);
    if (plan.size() == Plan.FULL_SIZE) {
      shortfall = made.shortfall() == null ? shortfall : made.shortfall();
      moreShort.addAndGet(made.shortfall() == null ? -1 : 1);
    }
    return made;
  }

  public InputSpec spec() {
    return spec;
  }

  /**
   * A few plans ask for small sizes, and a few for what no large input has, so the majority
   * decides.
   */
  @Override
  public Optional<String> shortfall() {
    return Optional.ofNullable(shortfall).filter(any -> moreShort.get() >= 0);
  }

  @Override
  public String describe(GeneratorArguments arguments) {
    return "seed " + arguments.seed() + ", size " + arguments.size();
  }
}
