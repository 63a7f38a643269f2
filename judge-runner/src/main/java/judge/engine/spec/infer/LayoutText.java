package judge.engine.spec.infer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes a guessed layout as a spec, with names, and with the type that the samples show for each.
 */
final class LayoutText {
  /**
   * A name of the layout.
   *
   * @param line its line of the layout; the options of a choice are different lines
   * @param single whether a sub-test has one value of it
   * @param seen its values as they are written
   */
  record Name(String text, int line, boolean single, List<InputText.Token> seen) {
    boolean isInteger() {
      return seen.stream().allMatch(InputText.Token::isNumber);
    }
  }

  private static final int MAX_TAGS = 6;
  private static final int MIN_ROWS_FOR_EACH_NUMBER_TAG = 20;

  final List<Name> names = new ArrayList<>();
  final List<String> lines = new ArrayList<>();

  /**
   * The names that count something, and those that stand for the length of a line that nothing
   * counts.
   */
  final Set<String> counts = new HashSet<>();

  final Map<String, IntSummaryStatistics> freeLengths = new LinkedHashMap<>();
  final List<String> tags = new ArrayList<>();

  /** For each name in a run of lines, the name that counts the lines. */
  final Map<String, String> rowCounts = new HashMap<>();

  final Set<String> sentences = new HashSet<>();
  private final List<String> values = new ArrayList<>();
  private final Set<String> taken = new HashSet<>();
  private int line;

  LayoutText(LayoutSearch.Layout layout, List<InputText> samples) {
    List<List<List<InputText.Line>>> bySample =
        samples.stream().map(text -> LayoutSearch.linesOfSteps(layout, text)).toList();
    boolean framed = layout.frame() != LayoutSearch.Frame.NONE;
    if (layout.frame() == LayoutSearch.Frame.COUNT) {
      lines.add(
          name(
              "t",
              /* single= */ false,
              samples.stream().map(text -> text.filled.get(0).first()).toList()));
      counts.add("t");
    }
    lines.addAll(
        !framed
            ? List.of()
            : List.of(
                switch (layout.frame()) {
                  case COUNT -> "t tests {";
                  case END -> "tests until end {";
                  default ->
                      "tests until "
                          + LayoutSearch.closingLine(samples.get(0))
                              .replaceFirst("^[^-0].*", "\"$0\"")
                          + " {";
                }));
    for (int i = 0; i < layout.steps().size(); i++) {
      int index = i;
      lines.add(
          (framed ? "  " : "")
              + step(
                  layout.steps().get(i),
                  bySample.stream().flatMap(steps -> steps.get(index).stream()).toList()));
    }
    InputText first = samples.get(0);
    if (layout.frame() == LayoutSearch.Frame.CLOSING_LINE
        && first.filled.get(first.filled.size() - 2).end()
            < first.filled.get(first.filled.size() - 1).start()) {
      lines.add("  \"\"");
    }
    lines.addAll(framed ? List.of("}") : List.of());
  }

  private String step(Step step, List<InputText.Line> rows) {
    int before = names.size();
    String body = body(step, rows);
    Stream.of(step.rows(), step.length())
        .filter(Objects::nonNull)
        .forEach(
            size ->
                counts.addAll(
                    List.of(
                        values.get(size.value()),
                        values.get(size.second() < 0 ? size.value() : size.second()))));
    Step.Size count = step.rows();
    if (count == null) {
      return body;
    }
    names
        .subList(before, names.size())
        .forEach(name -> rowCounts.put(name.text, values.get(count.value())));
    return count.written(values) + " times {" + body + "}";
  }

  private String body(Step step, List<InputText.Line> rows) {
    line++;
    boolean single = step.rows() == null;
    Map<String, List<InputText.Line>> byTag =
        rows.stream()
            .collect(
                Collectors.groupingBy(
                    row -> row.first().text(), TreeMap::new, Collectors.toList()));
    boolean fewTags =
        !single
            && byTag.size() > 1
            && byTag.size() <= MAX_TAGS
            && byTag.keySet().stream().allMatch(tag -> tag.matches("[!#-~]+"))
            && byTag.values().stream()
                .allMatch(
                    alike -> alike.stream().allMatch(row -> row.width() == alike.get(0).width()));
    if (fewTags
        && (step.form() == Step.Form.TAGGED
            || (step.form() == Step.Form.FIELDS
                && step.fields() > 1
                && rows.size()
                    >= byTag.size()
                        * (rows.get(0).first().isNumber() ? MIN_ROWS_FOR_EACH_NUMBER_TAG : 2)))) {
      tags.addAll(byTag.keySet());
      return byTag.entrySet().stream()
          .map(
              alike ->
                  (alike.getKey().matches("\\d+") ? alike.getKey() : '"' + alike.getKey() + '"')
                      + " "
                      + fields(
                          alike.getValue(),
                          1,
                          alike.getValue().get(0).width(),
                          /* single= */ false))
          .map(String::strip)
          .collect(Collectors.joining(" | ", "one of {", "}"));
    }
    List<InputText.Line> heads = new ArrayList<>();
    List<InputText.Token> items = new ArrayList<>();
    for (int i = 0; i < rows.size(); i++) {
      InputText.Line row = rows.get(i);
      heads.add(row);
      boolean below =
          step.form() == Step.Form.OWN_LIST_BELOW
              && row.tokens().get(step.fields() - 1).value() > 0;
      items.addAll(
          below ? rows.get(++i).tokens() : row.tokens().subList(step.fields(), row.width()));
    }
    String fields = fields(heads, 0, step.fields(), single);
    if (step.form() == Step.Form.FIELDS) {
      return fields;
    }
    if (step.form().compareTo(Step.Form.TAGGED) >= 0
        && items.stream().anyMatch(item -> !item.isNumber())) {
      String sentence = name("s text", /* single= */ false, items);
      sentences.add(sentence);
      return sentence;
    }
    String length =
        step.length() != null
            ? step.length().written(values)
            : step.fields() > 0 ? names.get(names.size() - 1).text : free("len");
    if (step.length() == null) {
      counts.add(length);
    }
    if (step.length() == null && step.fields() == 0) {
      freeLengths.put(length, rows.stream().mapToInt(InputText.Line::width).summaryStatistics());
    }
    line++;
    return (fields
            + (step.form() == Step.Form.OWN_LIST_BELOW ? "; " : " ")
            + name("a b c d", /* single= */ false, items)
            + "["
            + length
            + "]")
        .strip();
  }

  private String fields(List<InputText.Line> rows, int from, int to, boolean single) {
    line++;
    StringJoiner written = new StringJoiner(" ");
    for (int i = from; i < to; i++) {
      int column = i;
      List<InputText.Token> seen = rows.stream().map(row -> row.tokens().get(column)).toList();
      String name =
          name(
              seen.stream()
                      .anyMatch(token -> !token.text().matches("-?(0|[1-9]\\d{0,17})(\\.\\d+)?"))
                  ? "s word"
                  : single ? "n m k q" : "u v w x y z",
              single,
              seen);
      written.add(name);
      values.addAll(single ? List.of(name) : List.of());
    }
    return written.toString();
  }

  private String name(String choices, boolean single, List<InputText.Token> seen) {
    names.add(new Name(free(choices), line, single, seen));
    return names.get(names.size() - 1).text;
  }

  private String free(String choices) {
    List<String> usual = List.of(choices.split(" "));
    return Stream.concat(
            usual.stream(),
            Stream.iterate(2, number -> number + 1).map(number -> usual.get(0) + number))
        .filter(taken::add)
        .findFirst()
        .orElseThrow();
  }
}
