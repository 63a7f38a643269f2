package judge.engine.spec;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import judge.support.files.BadInputException;

/** Puts into a layout the variables that take a figure of many values, such as their sum. */
final class Gatherers {
  private Gatherers() {}

  static Variable sum(ExprParser.Scaled term, SpecWords.Word word) {
    List<Variable> names = term.expr().variables().toList();
    Variable last =
        names.stream()
            .max(Comparator.comparingInt(name -> name.slot))
            .orElseThrow(() -> word.error("'" + word.text() + "' needs a name after it"));
    if (names.stream()
        .anyMatch(name -> name.role != Variable.Role.PRINTED || !name.block.contains(last.block))) {
      throw word.error("'" + word.text() + "' can add only printed values that stand together");
    }
    Block scope =
        word.text().equals("total") || last.block.kind == Block.Kind.TESTS
            ? last.block.file()
            : last.block.test();
    Variable sum = after(last, "the sum", Variable.Role.SUM, scope, term.expr(), word.place());
    sum.places = term.places();
    return sum;
  }

  static Variable count(Variable string, String letter, String place) {
    String name = "count(" + string.name + ", \"" + letter + "\")";
    Variable count =
        string.gatherers.stream()
            .filter(known -> known.name.equals(name))
            .findFirst()
            .orElseGet(
                () -> after(string, name, Variable.Role.COUNT, string.block.test(), string, place));
    count.letters = letter;
    return count;
  }

  static Variable after(
      Variable last, String name, Variable.Role role, Block scope, Expr term, String place) {
    Variable gatherer = new Variable(name, role, scope, place);
    gatherer.term = term;
    gatherer.slot = last.slot;
    last.gatherers.add(gatherer);
    scope.insert(gatherer, last, 1);
    return gatherer;
  }

  /**
   * The rule in terms of values that are in force when its last name is read. An earlier list that
   * is as long is compared position by position, and any other by its least and its greatest value.
   */
  static List<Rule> inForce(Rule rule) {
    Block block = rule.last().map(last -> last.block).orElse(null);
    Variable earlier =
        rule.variables().stream()
            .filter(name -> !name.block.contains(block))
            .findFirst()
            .orElse(null);
    if (earlier == null || block == null) {
      return List.of(rule);
    }
    Block shared = earlier.block;
    while (!shared.contains(block)) {
      shared = requireNonNull(shared.parent);
    }
    List<Block> own = earlier.block.below(shared);
    List<Block> other = block.below(shared);
    if (own.size() <= other.size()
        && IntStream.range(0, own.size())
            .allMatch(
                i ->
                    own.get(i).kind != Block.Kind.OPTION
                        && other.get(i).kind != Block.Kind.OPTION
                        && own.get(i).count.equals(other.get(i).count))) {
      Variable aligned =
          new Variable(
              earlier.label(), Variable.Role.ALIGNED, other.get(own.size() - 1), rule.place());
      aligned.term = earlier;
      aligned.places = earlier.places;
      aligned.block.items.add(0, aligned);
      earlier.gatherers.add(aligned);
      return inForce(rule.replace(earlier, aligned));
    } else if (rule.sign() == Rule.Sign.UNEQUAL
        || (!rule.left().equals(earlier) && !rule.right().equals(earlier))) {
      throw new BadInputException(
          rule.place()
              + ": the values of '"
              + earlier.name
              + "' do not stand with the others here, so it can only be one side of <, <= or =");
    }
    List<Rule> rules = new ArrayList<>();
    for (Variable.Role role : List.of(Variable.Role.LEAST, Variable.Role.GREATEST)) {
      Variable extreme = after(earlier, earlier.label(), role, shared, earlier, rule.place());
      extreme.places = earlier.places;
      rules.addAll(inForce(rule.replace(earlier, extreme)));
    }
    return rules;
  }
}
