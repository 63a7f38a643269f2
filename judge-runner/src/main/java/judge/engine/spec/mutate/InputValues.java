package judge.engine.spec.mutate;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import judge.engine.spec.InputSpec;
import judge.engine.spec.constraint.LongList;
import judge.engine.spec.constraint.Rule;
import judge.engine.spec.generate.Plan;
import judge.engine.spec.generate.Slot;
import judge.engine.spec.generate.Wish;
import judge.engine.spec.read.InputWalk;
import judge.model.spec.Block;
import judge.model.spec.Layout;
import judge.model.spec.Scope;
import judge.model.spec.ValueType;

/**
 * The choices that an input was made of. Given back to the generator as wishes, they make it again.
 */
public record InputValues(Map<Slot, long[]> bySlot) {
  private static final int MAX_DESCRIBED = 6;

  /** Empty if the input breaks the spec. A slot that has no value in it is left out. */
  public static Optional<InputValues> of(InputSpec spec, byte[] input) {
    Layout layout = spec.layout();
    List<List<InputWalk.Listener>> byName =
        Stream.<List<InputWalk.Listener>>generate(ArrayList::new).limit(layout.size()).toList();
    Map<Slot, LongList> lists = new LinkedHashMap<>();
    for (Slot slot : spec.slots()) {
      LongList list = new LongList();
      lists.put(slot, list);
      if (slot.kind() != Slot.Kind.LINE) {
        byName.get(slot.name().id).add(recorder(slot, layout.type(slot.name()), list));
        continue;
      }
      List<Block> lines =
          layout.choices().stream()
              .filter(choice -> choice.name().equals(slot.part()))
              .findFirst()
              .orElseThrow()
              .options();
      for (Block line : lines) {
        int index = lines.indexOf(line);
        byName.get(line.scope().position.id).add((name, string, ranges) -> list.add(index));
      }
    }
    if (!spec.walk(
        input,
        (name, string, ranges) ->
            byName.get(name.id).forEach(one -> one.took(name, string, ranges)))) {
      return Optional.empty();
    }
    Map<Slot, long[]> bySlot = new LinkedHashMap<>();
    lists.forEach((slot, list) -> bySlot.put(slot, list.from(0)));
    bySlot.values().removeIf(values -> values.length == 0);
    return Optional.of(new InputValues(bySlot));
  }

  private static InputWalk.Listener recorder(Slot slot, ValueType type, LongList list) {
    if (slot.kind() == Slot.Kind.LETTER) {
      String alphabet = type.alphabet();
      return (name, string, ranges) ->
          string.chars().forEach(letter -> list.add(alphabet.indexOf(letter)));
    }
    return (name, string, ranges) ->
        list.add(slot.kind() == Slot.Kind.WORD ? type.options().indexOf(string) : ranges.low(name));
  }

  /** The plan that asks for these values. What it says of a part that the input lacks stays. */
  public Plan wishedIn(Plan plan) {
    Map<Slot, Wish> wishes = new HashMap<>(plan.wishes());
    bySlot.forEach((slot, values) -> wishes.put(slot, Wish.cycling(values)));
    return new Plan(plan.size(), plan.smallValues(), plan.picks(), wishes);
  }

  /**
   * The same under a spec that adds constraints to its own, but for the lists that those tie
   * together.
   */
  public InputValues within(InputSpec own, InputSpec narrower) {
    Map<Slot, long[]> moved = new LinkedHashMap<>();
    bySlot.forEach(
        (slot, values) -> moved.put(narrower.slots().get(own.slots().indexOf(slot)), values));
    moved.keySet().removeIf(Slot::grouped);
    return new InputValues(moved);
  }

  /** Its sizes and single numbers, as in "t = 2, n up to 5". */
  public String inWords(InputSpec spec) {
    Layout layout = spec.layout();
    return bySlot.keySet().stream()
        .filter(
            slot ->
                slot.kind() == Slot.Kind.SIZE
                    || (slot.kind() == Slot.Kind.NUMBER && slot.loop().kind == Scope.Kind.FILE))
        // A number in the input says how long most strings are.
        .filter(
            slot ->
                !layout.type(slot.name()).isString()
                    || Stream.of(spec.rules().checks(slot.name())).noneMatch(Rule::isEquation))
        .limit(MAX_DESCRIBED)
        .map(
            slot -> {
              LongSummaryStatistics seen =
                  LongStream.of(requireNonNull(bySlot.get(slot))).summaryStatistics();
              return layout.label(slot.name())
                  + (seen.getMin() == seen.getMax() ? " = " : " up to ")
                  + layout.type(slot.name()).show(seen.getMax());
            })
        .collect(Collectors.joining(", "));
  }
}
