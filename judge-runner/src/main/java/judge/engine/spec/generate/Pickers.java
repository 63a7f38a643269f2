package judge.engine.spec.generate;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import judge.model.spec.Item;
import judge.model.spec.Name;

/**
 * The pickers of one attempt at an input. The names of a part share one, unless the plan has a wish
 * for them.
 */
final class Pickers {
  private final Plan plan;
  private final SplittableRandom random;
  private final Map<String, ValuePicker> byPart = new HashMap<>();

  Pickers(Plan plan, SplittableRandom random) {
    this.plan = plan;
    this.random = random;
    plan.wishes().keySet().stream()
        .filter(slot -> slot.kind() == Slot.Kind.LINE)
        .forEach(slot -> byPart.put(slot.part(), wished(slot)));
  }

  /**
   * @param usual the pattern that the name has unless the plan says
   */
  ValuePicker of(Name name, boolean letters, String part, ValuePattern usual) {
    for (Slot slot : plan.wishes().keySet()) {
      if (slot.name() == name
          && slot.kind() != Slot.Kind.LINE
          && (slot.kind() == Slot.Kind.LETTER) == letters) {
        return wished(slot);
      }
    }
    return of(part, usual);
  }

  ValuePicker of(Item.Choice choice) {
    return of(choice.name(), ValuePattern.RANDOM);
  }

  private ValuePicker of(String part, ValuePattern usual) {
    return byPart.computeIfAbsent(
        part, any -> new ValuePicker(plan.picks().getOrDefault(part, Pick.of(usual)), random));
  }

  private ValuePicker wished(Slot slot) {
    return new ValuePicker(new Pick.Wished(requireNonNull(plan.wishes().get(slot))), random);
  }
}
