package judge.engine.spec.generate;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import judge.engine.cache.Memo;
import judge.engine.spec.constraint.Bounds;
import judge.engine.spec.constraint.RuleIndex;
import judge.engine.spec.constraint.SpecTree;
import judge.engine.spec.read.InputWalk;
import judge.model.spec.Spec;
import judge.support.files.BadInputException;
import judge.support.text.Units;

/**
 * Makes inputs by plans. Early choices can leave a later value none, so each further attempt
 * follows less of the plan. Safe for many threads.
 */
public final class InputMaker {
  private static final int MAX_ATTEMPTS = 200;

  private final BoundedSpec whole;
  private final Memo<String, BoundedSpec> capped = new Memo<>();
  private final SpecTree tree;

  /**
   * @param reaching false for a recipe without the word 'reach', whose bytes must stay as they are
   * @throws BadInputException if the bounds leave no input
   */
  public InputMaker(SpecTree tree, boolean reaching) {
    this.tree = tree;
    whole = new BoundedSpec(tree, reaching, /* capped= */ !reaching);
  }

  /** What a plan can decide. */
  public List<Part> parts() {
    return whole.parts;
  }

  public List<Slot> slots() {
    return whole.slots;
  }

  /** The range of each name, by all that the spec states, implies or leaves to be assumed. */
  public RuleIndex bounds() {
    return whole.rules;
  }

  /** One attempt at a plan, which is given up if the spec does not allow it. */
  public Optional<Generated> attempt(Plan plan, long seed) {
    try {
      return Optional.of(
          new InputGenerator(whole, plan, plan, Retries.few(new SplittableRandom(seed)), 0).run());
    } catch (InputWalk.BrokenSpecException | GeneratedText.TooLargeException e) {
      return Optional.empty();
    }
  }

  public boolean assumesSize() {
    return whole.assumesSize;
  }

  /** The bounds that are assumed where the spec gives none, as constraints. */
  public List<String> defaults() {
    return List.copyOf(whole.defaults);
  }

  /**
   * An input that meets the spec, and follows the plan as far as the spec lets it.
   *
   * @throws BadInputException if none is found
   */
  public Generated generate(Plan plan, long seed) {
    try {
      return generate(whole, plan, new SplittableRandom(seed));
    } catch (GeneratedText.TooLargeException e) {
      BoundedSpec smaller =
          capped.get("", () -> new BoundedSpec(tree, /* reaching= */ true, /* capped= */ true));
      Map<String, Pick> picks =
          new HashMap<>(
              Plan.largest(smaller.parts.stream().filter(Part::isSize).toList(), plan.size())
                  .picks());
      picks.putAll(plan.picks());
      Generated made =
          generate(
              smaller,
              new Plan(plan.size(), plan.smallValues(), picks),
              new SplittableRandom(seed));
      return new Generated(
          made.input(),
          made.description(),
          "the bounds allow more than the %s that an input may have, so each name was held to %d values; is a bound on a sum missing?"
              .formatted(Units.size(Spec.MAX_INPUT_BYTES), Bounds.CAP));
    }
  }

  private static Generated generate(BoundedSpec spec, Plan plan, SplittableRandom random) {
    Retries retries = new Retries(random);
    // First the sizes are kept, and only the values give way.
    for (int retry = 0; spec.bounds.reaching && retries.allows(retry, /* whole= */ true); retry++) {
      Plan tried = plan;
      for (Part part : spec.parts) {
        ValuePattern other =
            part.isSize()
                ? null
                : retries.pattern(retry, part.many() && part.kind() != Part.Kind.PARAMETER);
        tried = other == null ? tried : tried.with(part, other);
      }
      InputGenerator generator = new InputGenerator(spec, plan, tried, retries, retry);
      try {
        return generator.run();
      } catch (InputWalk.BrokenSpecException e) {
        retries.discard(generator.length(), generator.length());
      }
    }
    return shrinking(spec, plan, random);
  }

  private static Generated shrinking(BoundedSpec spec, Plan plan, SplittableRandom random) {
    Plan tried = plan;
    for (int attempt = 1; ; attempt++) {
      InputGenerator generator =
          new InputGenerator(spec, plan, tried, Retries.few(random), attempt % 2);
      try {
        return generator.run();
      } catch (InputWalk.BrokenSpecException e) {
        if (attempt == MAX_ATTEMPTS
            || (attempt > MAX_ATTEMPTS / 10 && generator.written() > Units.MIB)) {
          throw new BadInputException(String.valueOf(e.getMessage()));
        }
      }
      int size =
          attempt < 4
              ? plan.size()
              : attempt < 30 ? Math.max(1, tried.size() * 7 / 8) : 1 + random.nextInt(40);
      tried = new Plan(size, plan.smallValues() && attempt < 12, tried.picks());
      for (Part part : spec.parts) {
        if (random.nextInt(part.isSize() ? 12 : 4) < attempt) {
          tried =
              tried.with(
                  part,
                  attempt > 40 && random.nextBoolean() ? ValuePattern.LEAST : ValuePattern.RANDOM);
        }
      }
    }
  }
}
