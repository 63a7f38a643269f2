package judge.engine.spec.generate;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.spec.parse.SpecParser;
import judge.model.spec.Spec;
import judge.support.files.BadInputException;
import judge.support.text.Spelling;

/**
 * A from-spec recipe: a seed, a size, perhaps the word 'reach', and any patterns. Without that word
 * it has the bytes of version 1 for good.
 */
public final class SpecRecipe {
  private static final String REACH = "reach";
  private static final Pattern PICK = Pattern.compile("(.+)=(\\w+)(?::(\\d{1,3}))?");

  private final InputMaker maker;
  private final String origin;
  private final boolean reaching;
  private final long seed;
  private final Plan plan;

  /**
   * @throws IllegalArgumentException for a word that is malformed, or would have no effect on the
   *     input
   * @throws BadInputException if the spec is malformed, or no longer means what it meant for such a
   *     recipe
   */
  public SpecRecipe(List<String> words, Spec spec) {
    if (words.size() < 2
        || !words.get(0).matches("\\d{1,18}")
        || !words.get(1).matches("(100|[1-9]\\d?)\\+?")) {
      throw new IllegalArgumentException("must start with a seed and a size from 1 to 100");
    }
    reaching = words.contains(REACH);
    origin = spec.origin();
    maker = new InputMaker(SpecParser.parse(spec, /* stored= */ !reaching), reaching);
    seed = Long.parseLong(words.get(0));
    Map<String, Part> parts = new HashMap<>();
    maker
        .parts()
        .forEach(
            part ->
                parts.put(part.name() + (part.countsTests() && !reaching ? "[tests]" : ""), part));
    int size = Integer.parseInt(words.get(1).replace("+", ""));
    Plan planned =
        new Plan(
            size,
            !words.get(1).endsWith("+"),
            Plan.largest(
                    maker.parts().stream().filter(part -> reaching && part.isSize()).toList(), size)
                .picks());
    for (String word : words.subList(2, words.size())) {
      Matcher pick = PICK.matcher(word);
      if (pick.matches()) {
        Part part =
            requireNonNull(
                parts.get(Spelling.oneOf(pick.group(1).replaceFirst(", ?", ", "), parts.keySet())));
        planned =
            planned.with(
                part, part.kind() == Part.Kind.GRAPH ? shape(part, pick.group(2)) : values(pick));
      } else if (!word.equals(REACH)) {
        throw new IllegalArgumentException(
            "'" + word + "' is neither 'reach' nor a name with a pattern, such as a=distinct");
      }
    }
    plan = planned;
  }

  private static Pick values(Matcher pick) {
    return new Pick.Values(
        Spelling.constant(pick.group(2), ValuePattern.class),
        pick.group(3) == null ? -1 : Integer.parseInt(pick.group(3)));
  }

  private static Pick shape(Part graph, String word) {
    return Stream.of(GraphShape.values())
        .filter(
            shape ->
                shape.name().equalsIgnoreCase(word)
                    || shape.pattern().name().equalsIgnoreCase(word))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "the graph "
                        + graph.name()
                        + " has no shape '"
                        + word
                        + "'; there are "
                        + Arrays.toString(GraphShape.values())
                            .replaceAll("[\\[\\]]", "")
                            .toLowerCase(Locale.ROOT)));
  }

  /** The words of a recipe that reaches the bounds. */
  public static List<String> words(long seed, int size) {
    return List.of(Long.toString(seed), Integer.toString(size), REACH);
  }

  /**
   * @throws BadInputException if no input is found, or none as large as was asked for
   */
  public Generated generate() {
    Generated made = maker.generate(plan, seed);
    if (reaching && made.shortfall() != null) {
      throw new BadInputException(
          origin + ": a recipe with 'reach' stays short of the bounds: " + made.shortfall());
    }
    return made;
  }
}
