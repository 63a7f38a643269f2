package judge.engine.spec;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import judge.engine.cache.Memo;
import judge.engine.spec.constraint.Rule;
import judge.engine.spec.constraint.RuleIndex;
import judge.engine.spec.constraint.SpecTree;
import judge.engine.spec.generate.Generated;
import judge.engine.spec.generate.InputMaker;
import judge.engine.spec.generate.Part;
import judge.engine.spec.generate.Plan;
import judge.engine.spec.generate.Slot;
import judge.engine.spec.parse.SpecParser;
import judge.engine.spec.read.InputReader;
import judge.engine.spec.read.InputWalk;
import judge.engine.spec.read.Reading;
import judge.model.problem.Case;
import judge.model.problem.Problem;
import judge.model.spec.Expr;
import judge.model.spec.Layout;
import judge.model.spec.Name;
import judge.model.spec.Operator;
import judge.model.spec.Spec;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Scratch;
import judge.support.files.TextFiles;
import judge.support.text.Units;

/**
 * A spec that has been understood: it checks, reads and generates inputs. Safe for many threads.
 */
public final class InputSpec {
  private static final int MAX_CASES_HELD = 50;

  private final SpecTree tree;
  private final RuleIndex rules;
  private final Memo<String, InputMaker> maker = new Memo<>();

  /**
   * @throws BadInputException naming the place, if the rules contradict each other
   */
  public InputSpec(SpecTree tree) {
    this.tree = tree;
    rules = new RuleIndex(tree.layout(), tree.all(Rule.class));
    for (Rule rule : rules.all()) {
      for (Expr.Element element :
          rule.operator() == Operator.OR
              ? List.<Expr.Element>of()
              : rule.condition().parts(Expr.Element.class)) {
        if (element.indices().stream()
            .anyMatch(
                index -> index instanceof Name name && name.isChosen() && rules.low(name) == 0)) {
          throw rule.origin()
              .error(
                  "positions start at 1, but this index may be 0; write "
                      + element.name()
                      + "_{x+1} if it counts from 0, or 'x = 0 or …'");
        }
      }
    }
  }

  /**
   * @throws BadInputException naming the place, if the spec is malformed or cannot be met
   */
  public static InputSpec of(Spec source) {
    return new InputSpec(SpecParser.parse(source, /* stored= */ false));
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
    spec.generate(Plan.SMALLEST, 1);
    return spec;
  }

  public Layout layout() {
    return tree.layout();
  }

  public boolean hasTests() {
    return layout().tests().isPresent();
  }

  private InputMaker maker() {
    return maker.get("", () -> new InputMaker(tree, /* reaching= */ true));
  }

  /**
   * What the spec left open, a sentence for each: the bounds that are assumed, and the reading of
   * what has two.
   */
  public List<String> assumptions() {
    List<String> defaults = maker().defaults();
    return Stream.concat(
            defaults.isEmpty()
                ? Stream.empty()
                : Stream.of("assumed, as the spec does not say: " + String.join("; ", defaults)),
            tree.readings().stream())
        .toList();
  }

  /** What a plan can decide. */
  public List<Part> parts() {
    return maker().parts();
  }

  /**
   * An input that meets the spec, and follows the plan as far as the spec lets it.
   *
   * @throws BadInputException if none is found
   */
  public Generated generate(Plan plan, long seed) {
    return maker().generate(plan, seed);
  }

  /** An input that follows a plan with wishes; empty if the spec does not allow one. */
  public Optional<Generated> attempt(Plan plan, long seed) {
    return maker().attempt(plan, seed);
  }

  /** What a wish can decide. */
  public List<Slot> slots() {
    return maker().slots();
  }

  /** The rules that the spec states. */
  public RuleIndex rules() {
    return rules;
  }

  /** Those with all that they imply, and the bounds that are assumed. */
  public RuleIndex impliedRules() {
    return maker().bounds();
  }

  /**
   * Tells a listener of an input's values. Returns false, perhaps midway, if it breaks the spec.
   */
  public boolean walk(byte[] input, InputWalk.Listener listener) {
    InputReader reader = new InputReader(tree, rules, input, Reading.Depth.NOTHING);
    reader.listen(listener);
    try {
      reader.read();
      return true;
    } catch (InputWalk.BrokenSpecException e) {
      return false;
    }
  }

  /** Whether the size of an input has no bound but an assumed one. */
  public boolean assumesSize() {
    return maker().assumesSize();
  }

  /** The parts of an input; empty if it breaks the spec. */
  public Optional<Reading> read(byte[] input, Reading.Depth depth) {
    try {
      return Optional.of(new InputReader(tree, rules, input, depth).read());
    } catch (InputWalk.BrokenSpecException e) {
      return Optional.empty();
    }
  }

  /** How many sub-tests an input has; 0 if the spec has none, or the input breaks it. */
  public int testsIn(byte[] input) {
    return hasTests()
        ? read(input, Reading.Depth.TESTS).map(Reading::tests).map(Reading.Series::size).orElse(0)
        : 0;
  }

  /** The line and the value that break the spec, if any does. */
  public Optional<String> whyInvalid(byte[] input) {
    try {
      new InputReader(tree, rules, input, Reading.Depth.NOTHING).read();
      return Optional.empty();
    } catch (InputWalk.BrokenSpecException e) {
      return Optional.of(String.valueOf(e.getMessage()));
    }
  }

  public Optional<String> whyInvalid(Path input) {
    return whyInvalid(TextFiles.bytes(input, Spec.MAX_INPUT_BYTES));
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
}
