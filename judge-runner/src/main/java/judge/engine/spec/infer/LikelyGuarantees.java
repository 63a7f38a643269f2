package judge.engine.spec.infer;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import judge.engine.spec.InputSpec;
import judge.model.problem.Problem;
import judge.model.spec.Layout;
import judge.model.spec.Name;
import judge.model.spec.Scope;
import judge.model.spec.Spec;
import judge.model.spec.ValueType;
import judge.support.files.BadInputException;
import judge.support.files.TextFiles;
import judge.support.text.Units;

/**
 * What statements often promise and specs often lack, where every stored input has it. These are
 * guesses: a search prefers a failure that keeps to them, and says so of one that does not.
 */
public final class LikelyGuarantees {
  private static final int MAX_CASES = 50;
  private static final int MAX_NAMES = 6;
  private static final int MAX_LETTERS = 8;
  private static final int MIN_SORTED = 12;

  private final Spec source;
  private final InputSpec spec;
  private final Layout layout;
  private final List<byte[]> inputs;
  private final Map<String, InputSpec> held = new LinkedHashMap<>();

  public LikelyGuarantees(Problem problem, InputSpec spec) {
    source = requireNonNull(problem.spec());
    this.spec = spec;
    layout = spec.layout();
    inputs =
        problem.smallestCases(MAX_CASES, 64 * Units.KIB).stream()
            .map(one -> TextFiles.bytes(one.input(), Units.MIB))
            .toList();
    // One input has many things by chance.
    boolean enough =
        inputs.size() > 1 || inputs.stream().anyMatch(input -> spec.testsIn(input) > 1);
    if (enough) {
      List<Name> repeated =
          names(name -> layout.type(name).equals(ValueType.INTEGER) && !isSingle(name));
      repeated.forEach(list -> ofNumbers(list, repeated));
      names(name -> layout.type(name).isString() && layout.type(name).options().isEmpty())
          .forEach(this::ofString);
    }
  }

  private List<Name> names(Predicate<Name> wanted) {
    return layout.printed().stream().filter(wanted).limit(MAX_NAMES).toList();
  }

  private boolean isSingle(Name name) {
    return layout.loops(layout.scopeOf(name)).isEmpty();
  }

  private void ofNumbers(Name list, List<Name> all) {
    Scope scope = layout.scopeOf(list);
    for (Name earlier : all.subList(0, all.indexOf(list))) {
      Scope other = layout.scopeOf(earlier);
      if (scope.kind == Scope.Kind.LIST
          && other.kind == Scope.Kind.LIST
          && scope.count.equals(other.count)) {
        keep(list + " is rearranged " + earlier);
      } else if (scope == other
          && !(scope.count instanceof Name)
          && kinds(list).isPresent()
          && kinds(list).equals(kinds(earlier))) {
        keep("(" + earlier + ", " + list + ") is tree");
      }
    }
    if (scope.kind == Scope.Kind.LIST
        && layout.loops(scope).size() == 1
        && kinds(list).filter(scope.count::equals).isPresent()) {
      keep(list + " is permutation");
    }
    // Short samples are often written in order.
    if (scope.kind == Scope.Kind.LIST && count(list) >= MIN_SORTED) {
      keep(list + " is sorted");
    }
    // A number that only says how many kinds there are.
    kinds(list)
        .filter(
            kinds ->
                scope.kind == Scope.Kind.LIST
                    && layout.scopes().stream().noneMatch(one -> one.count.names().contains(kinds)))
        .filter(any -> keep("count(" + list + ", each) >= 1"))
        .ifPresent(
            kinds ->
                keep(
                    "count("
                        + list
                        + (layout.loops(scope).size() > 1 ? "_{i,j}" : "_i")
                        + " = "
                        + kinds
                        + ") = 1"));
  }

  private long count(Name name) {
    AtomicLong values = new AtomicLong();
    inputs.forEach(
        input ->
            spec.walk(input, (read, string, ranges) -> values.addAndGet(read == name ? 1 : 0)));
    return values.get();
  }

  /** The single number that bounds a list's values, if one does. */
  private Optional<Name> kinds(Name list) {
    return spec.rules().all().stream()
        .filter(
            rule ->
                rule.operator().orders()
                    && rule.left() == list
                    && rule.right() instanceof Name bound
                    && isSingle(bound))
        .map(rule -> (Name) rule.right())
        .findFirst();
  }

  private void ofString(Name string) {
    String letters = layout.type(string).alphabet();
    if (letters.equals("0123456789")) {
      keep((isSingle(string) ? string + "_1" : string + "_{i,1}") + " != \"0\"");
    }
    if (isSingle(string) || letters.length() > MAX_LETTERS) {
      return;
    }
    List<Name> places = names(name -> isSingle(name) && kinds(name).isPresent());
    for (String letter : letters.replace("\"", "").split("")) {
      if (letters.length() > 2) {
        keep("count(" + string + ", \"" + letter + "\") = 1");
      }
      for (int i = 1; i < places.size(); i += 2) {
        keep(string + "_{" + places.get(i - 1) + "," + places.get(i) + "} = \"" + letter + "\"");
      }
    }
  }

  private boolean keep(String constraint) {
    try {
      InputSpec more = InputSpec.of(with(List.of(constraint)));
      if (inputs.stream().allMatch(input -> more.whyInvalid(input).isEmpty())) {
        held.put(constraint, more);
      }
    } catch (BadInputException e) {
      // It cannot be said of this layout.
    }
    return held.containsKey(constraint);
  }

  public List<String> all() {
    return List.copyOf(held.keySet());
  }

  /** The problem's spec with some of them. */
  public Spec with(List<String> constraints) {
    return new Spec("what the stored cases have in common", String.join("\n", constraints), source);
  }

  /** Those that an input meets, or with false those that it breaks. */
  public List<String> where(byte[] input, boolean met) {
    return held.entrySet().stream()
        .filter(one -> one.getValue().whyInvalid(input).isEmpty() == met)
        .map(Map.Entry::getKey)
        .toList();
  }
}
