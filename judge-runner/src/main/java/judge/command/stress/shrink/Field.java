package judge.command.stress.shrink;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import judge.command.stress.shrink.Layout.Step;
import judge.command.stress.shrink.Layout.Variable;
import judge.command.stress.shrink.Text.Line;
import judge.command.stress.shrink.Text.Token;

/**
 * The tokens that play one part in an instance: a number in a header, a column, or a list.
 *
 * @param id the same for this part of every instance
 * @param alignment equal for fields whose items belong together by index, as a row's columns do
 */
record Field(String id, Role role, String alignment, List<Token> tokens) {
  enum Role {
    /** One token that stands alone. */
    SINGLE,
    /** One token, or a column of them, that says how many of something follow. */
    COUNT,
    /** A column or a list. */
    ITEMS,
    /** Words whose length a count gives, so that they are words even if made of digits. */
    LETTERS
  }

  static List<Field> of(Instance instance, SampleFormat format) {
    Set<String> counts = new HashSet<>();
    format.widths().forEach(rule -> rule.counts().forEach(count -> counts.add(count.name())));
    instance.dimensions().forEach(dimension -> counts.add(dimension.kind()));
    List<Field> fields = new ArrayList<>();
    for (int i = 0; i < instance.steps().size(); i++) {
      Step step = instance.steps().get(i);
      WidthRule rule = format.widths().get(i);
      List<Line> lines = instance.sections().get(i);
      String alignment = step.rows() == null ? "" : step.rows().toString();
      int columns =
          Math.min(rule.listStart(), lines.stream().mapToInt(Line::width).min().orElse(0));
      // Where tags give lines different widths, only the tag is the same field in all.
      boolean ragged = Set.copyOf(rule.excess().values()).size() > 1;
      for (int column = 0; column < (ragged ? Math.min(1, columns) : columns); column++) {
        String id = new Variable(i, column, 0).name();
        Role role =
            step.letters()
                ? Role.LETTERS
                : counts.contains(id) || column == rule.listStart() - 1
                    ? Role.COUNT
                    : step.rows() == null ? Role.SINGLE : Role.ITEMS;
        fields.add(new Field(id, role, alignment, column(lines, column)));
      }
      if (rule.isTagged()) {
        addTagged(i, rule, lines, fields);
      } else if (rule.listStart() != WidthRule.NO_LIST) {
        addLists(i, step, rule, lines, fields);
      }
    }
    return fields;
  }

  /** Whether it is one token of its instance, which every other field can be compared with. */
  boolean isScalar() {
    return alignment.isEmpty();
  }

  private static void addTagged(int step, WidthRule rule, List<Line> lines, List<Field> fields) {
    lines.stream()
        .collect(Collectors.groupingBy(rule::tag))
        .forEach(
            (tag, alike) -> {
              String kind = step + " " + tag;
              for (int column = 1; column < alike.get(0).width(); column++) {
                fields.add(new Field(kind + " " + column, Role.ITEMS, kind, column(alike, column)));
              }
            });
  }

  private static void addLists(
      int index, Step step, WidthRule rule, List<Line> lines, List<Field> fields) {
    String id = index + " list";
    List<Token> all = new ArrayList<>();
    List<Token> diagonal = new ArrayList<>();
    for (int row = 0; row < lines.size(); row++) {
      Line line = lines.get(row);
      List<Token> items =
          line.tokens().subList(Math.min(rule.listStart(), line.width()), line.width());
      boolean parallel = step.rows() == null && step.width() != null;
      fields.add(
          new Field(id, Role.ITEMS, parallel ? String.valueOf(step.width()) : id + row, items));
      all.addAll(items);
      diagonal.addAll(items.subList(Math.min(row, items.size()), Math.min(row + 1, items.size())));
    }
    if (step.rows() != null) {
      fields.add(new Field(index + " matrix", Role.ITEMS, index + " matrix", all));
      fields.add(new Field(index + " diagonal", Role.ITEMS, index + " diagonal", diagonal));
    }
  }

  private static List<Token> column(List<Line> lines, int column) {
    return lines.stream().map(line -> line.tokens().get(column)).toList();
  }
}
