package judge.engine.search;

import java.util.List;
import java.util.function.Function;
import judge.engine.spec.InputSpec;
import judge.engine.spec.Plan;

/** The inputs that a spec gives by some plans. */
public record SpecInputs(InputSpec spec, Function<GeneratorArguments, Plan> plans)
    implements InputSource {
  public static SpecInputs random(InputSpec spec) {
    List<Plan.Part> parts = spec.parts();
    return new SpecInputs(
        spec, arguments -> Plan.random(parts, arguments.size(), arguments.seed()));
  }

  @Override
  public byte[] generate(GeneratorArguments arguments) {
    return spec.generate(plans.apply(arguments), arguments.seed()).input();
  }

  @Override
  public String describe(GeneratorArguments arguments) {
    return "seed "
        + arguments.seed()
        + ", size "
        + arguments.size()
        + " ["
        + inWords(arguments)
        + "]";
  }

  public String inWords(GeneratorArguments arguments) {
    return spec.generate(plans.apply(arguments), arguments.seed()).description();
  }
}
