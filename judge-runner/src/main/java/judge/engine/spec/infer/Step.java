package judge.engine.spec.infer;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A line of a guessed layout, or a run of lines that are alike.
 *
 * @param rows how many lines there are; null for one
 * @param fields how many single values a line starts with
 * @param length that of a list which an earlier value counts
 */
record Step(@Nullable Size rows, Form form, int fields, @Nullable Size length) {
  static final int MAX_FIELDS = 6;

  /** What a line holds. */
  enum Form {
    FIELDS,
    LIST,
    /** Values of which the last counts a list, on the same line or on the next. */
    OWN_LIST,
    OWN_LIST_BELOW,
    /** A first word that says what follows, as in a query. */
    TAGGED,
    FREE
  }

  /** One of the earlier single values times a factor and perhaps a second value, plus an offset. */
  record Size(int value, int factor, int second, int offset) {
    long of(List<Long> values) {
      long other = second < 0 ? 1 : values.get(second);
      return Math.min(values.get(value), other) < 0
              || Math.max(values.get(value), other) > Integer.MAX_VALUE / 2
          ? -1
          : values.get(value) * factor * other + offset;
    }

    double oddness() {
      return (factor > 1 || second >= 0 ? 0.5 : 0) + (offset < 0 ? 0.2 : offset * 0.4);
    }

    String written(List<String> names) {
      return (factor > 1 ? "" + factor : "")
          + names.get(value)
          + (second < 0 ? "" : "*" + names.get(second))
          + (offset == 0 ? "" : offset < 0 ? "" + offset : "+" + offset);
    }
  }

  /**
   * Returns the line after the step's, or -1 if it does not fit. Adds the values that may count
   * later steps.
   */
  int take(List<InputText.Line> lines, int from, List<Long> values) {
    long count = rows == null ? 1 : rows.of(values);
    long width = length == null ? fields : length.of(values);
    int at = count < 0 || width < 0 ? -1 : from;
    for (long row = 0; row < count && at >= 0 && !(form == Form.LIST && width == 0); row++) {
      if (at == lines.size()) {
        return -1;
      }
      InputText.Line line = lines.get(at++);
      long own = fields > 0 && fields <= line.width() ? line.tokens().get(fields - 1).value() : -1;
      boolean fits =
          switch (form) {
            case FIELDS, LIST -> line.width() == width;
            case OWN_LIST -> own >= 0 && line.width() == fields + own;
            case OWN_LIST_BELOW ->
                line.width() == fields
                    && (own == 0 || (at < lines.size() && lines.get(at++).width() == own));
            case TAGGED -> line.width() <= MAX_FIELDS;
            case FREE -> rows == null || !line.first().isNumber();
          };
      if (!fits) {
        return -1;
      }
      for (int i = 0; rows == null && i < fields; i++) {
        values.add(line.tokens().get(i).value());
      }
    }
    return at;
  }
}
