package judge.engine.spec;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import judge.model.problem.Case;
import judge.model.problem.Problem;
import judge.model.spec.Spec;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Scratch;
import judge.support.files.TextFiles;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * A spec that has been understood: it checks, reads and generates inputs. Safe for many threads.
 */
public final class InputSpec {
  /** The largest input that is read by a spec. */
  public static final long MAX_INPUT_BYTES = 256 * Units.MIB;

  private static final int MAX_CASES_HELD = 50;

  final Block file;
  final List<Block> blocks = new ArrayList<>();
  final List<Variable> variables = new ArrayList<>();
  final List<Rule> rules = new ArrayList<>();

  /** For each rule, the block in which it comes into force. */
  final Map<Rule, Block> homes = new IdentityHashMap<>();

  private final Spec source;
  private final List<String> defaults;
  private @Nullable Ranges settled;

  /**
   * @throws BadInputException naming the place, if the spec is malformed or cannot be met
   */
  public static InputSpec of(Spec source) {
    return new InputSpec(source, /* generating= */ true);
  }

  /** The same, sooner, for a spec that will generate nothing. */
  public static InputSpec forReading(Spec source) {
    return new InputSpec(source, /* generating= */ false);
  }

  private InputSpec(Spec source, boolean generating) {
    this.source = source;
    LayoutParser layout = new LayoutParser(source);
    file = layout.file;
    List<Rule> written = new ConstraintParser(layout).rules;
    file.collect(blocks, variables);
    for (Block block : blocks) {
      block
          .count
          .variables()
          .filter(name -> name.isString() || name.places > 0)
          .findFirst()
          .ifPresent(
              name -> {
                throw new BadInputException(
                    name.place
                        + ": '"
                        + name.name
                        + "' counts something, so it must be a whole number");
              });
    }
    for (Rule rule : written) {
      List<Rule> inForce = Gatherers.inForce(rule);
      rules.addAll(inForce);
      if (!inForce.contains(rule)) {
        rules.add(
            new Rule(
                rule.left(),
                rule.sign(),
                rule.right(),
                rule.text(),
                rule.place(),
                /* checked= */ false));
      }
    }
    settle();
    defaults = new Guides(this, generating).defaults;
  }

  void unsettle() {
    settled = null;
  }

  /** The range of each variable in any input that has it. */
  Ranges settle() {
    if (settled != null && homes.size() == rules.size()) {
      return settled;
    }
    blocks.clear();
    variables.clear();
    homes.clear();
    file.collect(blocks, variables);
    variables.forEach(variable -> variable.checks.clear());
    for (Rule rule : rules) {
      rule.last().ifPresent(last -> last.checks.add(rule));
      homes.put(
          rule,
          rule.variables().stream()
              .map(name -> name.block)
              .max(Comparator.comparingInt(block -> block.position.slot))
              .orElse(file));
    }
    Ranges all = new Ranges(variables.size());
    Map<Block, Ranges> within = new HashMap<>();
    for (Block block : blocks) {
      block.rules.clear();
      rules.stream().filter(rule -> block.contains(homes.get(rule))).forEach(block.rules::add);
      block.linkingRules.clear();
      block.rules.stream()
          .filter(
              rule ->
                  rule.variables().stream().filter(name -> block.contains(name.block)).count() > 1)
          .forEach(block.linkingRules::add);
      Ranges own = new Ranges(variables.size());
      own.copy(within.getOrDefault(block.parent, all), file);
      own.set(block.position, 1, Math.max(1, own.high(block.count)));
      Rule broken = own.propagate(block.rules, rule -> isInForce(rule, block, own));
      if (broken != null) {
        throw broken.cannotBeMet();
      }
      within.put(block, own);
      all.copy(own, block);
    }
    settled = all;
    return all;
  }

  /**
   * A rule of an inner block binds the values outside it only once that block is sure to be passed.
   */
  boolean isInForce(Rule rule, Block current, Ranges ranges) {
    for (Block block = requireNonNull(homes.get(rule));
        block != current;
        block = requireNonNull(block.parent)) {
      if (block.kind == Block.Kind.OPTION || ranges.low(block.count) < 1) {
        return false;
      }
    }
    return true;
  }

  public Spec source() {
    return source;
  }

  /** The bounds that generating assumes where the spec gives none, as constraints. */
  public List<String> defaults() {
    return defaults.stream().distinct().toList();
  }

  public boolean hasTests() {
    return blocks.stream().anyMatch(block -> block.kind == Block.Kind.TESTS);
  }

  /** The line and the value that break the spec, if any does. */
  public Optional<String> whyInvalid(byte[] input) {
    try {
      new InputReader(this, input, Reading.Depth.NOTHING).read();
      return Optional.empty();
    } catch (InputWalk.BrokenSpecException e) {
      return Optional.of(String.valueOf(e.getMessage()));
    }
  }

  /** The parts of an input; empty if it breaks the spec. */
  public Optional<Reading> read(byte[] input, Reading.Depth depth) {
    try {
      return Optional.of(new InputReader(this, input, depth).read());
    } catch (InputWalk.BrokenSpecException e) {
      return Optional.empty();
    }
  }

  /** What a plan can decide. */
  public List<Plan.Part> parts() {
    return Plan.partsOf(this);
  }

  /**
   * An input that meets the spec, and follows the plan as far as the spec lets it.
   *
   * @throws BadInputException if none is found
   */
  public InputGenerator.Generated generate(Plan plan, long seed) {
    return InputGenerator.generate(this, plan, seed);
  }

  public Optional<String> whyInvalid(Path input) {
    return whyInvalid(TextFiles.bytes(input, MAX_INPUT_BYTES));
  }

  /**
   * For each case that breaks the spec, its file, line and value. The cases must have their files.
   */
  public Stream<String> whyInvalid(List<Case> cases) {
    return cases.stream()
        .flatMap(
            one ->
                whyInvalid(one.input())
                    .map(
                        why ->
                            (Scratch.holds(one.input())
                                    ? "case " + one.name()
                                    : FileNames.shown(one.input()))
                                + ": "
                                + why)
                    .stream());
  }

  /**
   * The problem's spec, to generate from. One that a stored case breaks, or that nothing meets,
   * would only make wrong inputs, and is refused.
   */
  public static InputSpec toGenerate(Problem problem) {
    InputSpec spec = of(requireNonNull(problem.spec()));
    spec.whyInvalid(problem.smallestCases(MAX_CASES_HELD, Units.MIB))
        .findFirst()
        .ifPresent(
            why -> {
              throw new BadInputException(why + "; the spec must allow the problem's own cases");
            });
    spec.generate(new Plan(1, /* smallValues= */ true, Map.of()), 1);
    return spec;
  }
}
