package judge.command.stress.shrink;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import judge.command.stress.shrink.Layout.Step;
import judge.command.stress.shrink.Layout.Variable;
import judge.command.stress.shrink.Observations.Kind;
import judge.command.stress.shrink.Text.Line;
import judge.command.stress.shrink.Text.Token;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for a validator, by what it has learned from inputs that are known to be valid. Counts
 * may fall to 1, other values stay in the ranges seen, and whatever held in every sample must still
 * hold. Safe for many threads.
 */
public final class InputShape {
  private static final long MAX_SAMPLE_BYTES = Units.MIB;

  private static final int MAX_READINGS = 8;

  private final @Nullable SampleFormat format;
  private final Map<String, FieldValues> values = new HashMap<>();
  private final Set<String> lists = new HashSet<>();
  private final Observations seen = new Observations();

  private InputShape(List<Text> samples, @Nullable SampleFormat format) {
    this.format = format;
    if (format == null) {
      return;
    }
    for (Text sample : samples) {
      for (Instance instance : format.read(sample)) {
        for (Field field : Field.of(instance, format)) {
          values.computeIfAbsent(field.id(), any -> new FieldValues()).add(field);
          if (!field.isScalar()) {
            lists.add(field.id());
          }
        }
      }
    }
    for (Text sample : samples) {
      observe(sample, format, seen);
    }
    seen.findImpliedCounts(lists);
    // A generator may always make q equal to n, but a statement that names both does not demand it.
    List<Step> steps = format.layout().steps();
    for (Step first : steps) {
      for (Step second : steps) {
        Variable length = first.rows() == null ? first.width() : null;
        if (length != null && second.rows() != null) {
          seen.forgetEquality(length.name(), second.rows().name());
        }
      }
    }
  }

  /**
   * Learns from a few hundred inputs of all sizes. The first is always used, so it should be the
   * one that will be shrunk; of the others, the smallest are used, up to a mebibyte in all.
   */
  public static InputShape learn(List<byte[]> samples) {
    List<byte[]> ordered = new ArrayList<>(samples);
    ordered
        .subList(Math.min(1, ordered.size()), ordered.size())
        .sort(Comparator.comparingInt(sample -> sample.length));
    List<Text> texts = new ArrayList<>();
    long bytes = 0;
    for (int i = 0; i < ordered.size() && bytes <= MAX_SAMPLE_BYTES; i++) {
      texts.add(new Text(new String(ordered.get(i), ISO_8859_1)));
      bytes += i == 0 ? 0 : ordered.get(i).length;
    }
    // Where two readings fit, as for n - 1 edges and q queries, the right one shows more order.
    return (texts.isEmpty() ? List.<SampleFormat>of() : SampleFormatSearch.find(texts))
        .stream()
            .limit(MAX_READINGS)
            .map(format -> new InputShape(texts, format))
            .max(Comparator.comparingLong(shape -> shape.seen.regularities()))
            .orElseGet(() -> new InputShape(texts, null));
  }

  /** False if no layout explains the samples. Such a shape allows nothing. */
  public boolean isKnown() {
    return format != null;
  }

  public boolean allows(byte[] candidate) {
    Observations own = new Observations();
    return format != null
        && observe(new Text(new String(candidate, ISO_8859_1)), format, own)
        && seen.allow(own, lists);
  }

  @Nullable Layout layout() {
    return format == null ? null : format.layout();
  }

  /** Returns false if the text does not have the format. */
  private boolean observe(Text text, SampleFormat known, Observations into) {
    List<Instance> instances = known.read(text);
    into.noteThat("ends in a line end", "", text.content.endsWith("\n"));
    if (known.repeated() && known.closing().isEmpty()) {
      // Always as many parts, with nothing that counts or closes them, are not separate tests.
      into.note(Kind.CONSTANT, "lines", "", instances.size());
    }
    for (Instance instance : instances) {
      List<NumberColumn> columns = new ArrayList<>();
      for (Field field : Field.of(instance, known)) {
        FieldValues learned = values.get(field.id());
        if (learned == null) {
          return false;
        } else if (!field.tokens().isEmpty()) {
          columns.add(learned.observe(field, into));
        }
      }
      NumberColumn.observe(columns, into);
      for (int step = 0; step < instance.steps().size(); step++) {
        observeSection(instance, step, into);
      }
    }
    return !instances.isEmpty();
  }

  private static void observeSection(Instance instance, int step, Observations into) {
    List<Line> lines = instance.sections().get(step);
    String id = "step " + step;
    into.noteThat("has lines", id, !lines.isEmpty());
    into.noteThat("has tokens", id, lines.stream().allMatch(line -> line.width() > 0));
    if (instance.steps().get(step).width() != null && instance.steps().get(step).rows() != null) {
      List<List<String>> grid =
          lines.stream()
              .map(
                  line ->
                      instance.steps().get(step).letters()
                          ? List.of(line.first().text().split(""))
                          : line.tokens().stream().map(Token::text).toList())
              .toList();
      boolean square = grid.stream().allMatch(row -> row.size() == grid.size());
      into.noteThat(
          "symmetric",
          id,
          square
              && IntStream.range(0, grid.size())
                  .allMatch(
                      i ->
                          IntStream.range(0, i)
                              .allMatch(j -> grid.get(i).get(j).equals(grid.get(j).get(i)))));
      into.noteThat(
          "zero diagonal",
          id,
          square && IntStream.range(0, grid.size()).allMatch(i -> grid.get(i).get(i).equals("0")));
    }
  }
}
