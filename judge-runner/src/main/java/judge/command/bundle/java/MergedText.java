package judge.command.bundle.java;

import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/** The bundle's text, in ASCII, which remembers where each part came from. */
final class MergedText {
  /** Puts new text in place of a span. */
  record Edit(Span span, String text) {}

  private record Origin(SourceFile file, int offset) {}

  private final StringBuilder text = new StringBuilder();
  private final NavigableMap<Integer, Origin> origins = new TreeMap<>();

  /** Adds a file with its edits made. Of two edits that overlap, the one that starts first wins. */
  void append(SourceFile file, List<Edit> edits) {
    if (!text.isEmpty()) {
      text.append(text.charAt(text.length() - 1) == '\n' ? "\n" : "\n\n");
    }
    Comparator<Span> order = Comparator.comparingInt(Span::start).thenComparingInt(Span::end);
    int done = 0;
    for (Edit edit : edits.stream().sorted(Comparator.comparing(Edit::span, order)).toList()) {
      if (edit.span.start() >= done) {
        copy(file, done, edit.span.start());
        add(edit.text, new Origin(file, edit.span.start()));
        done = edit.span.end();
      }
    }
    copy(file, done, file.text().length());
  }

  private void copy(SourceFile file, int from, int to) {
    while (from < to) {
      int lineEnd = file.text().indexOf('\n', from);
      int end = lineEnd < 0 ? to : Math.min(to, lineEnd + 1);
      add(file.text().substring(from, end), new Origin(file, from));
      from = end;
    }
  }

  // Java reads Unicode escapes before anything else, so they mean the same in every context.
  private void add(String part, Origin origin) {
    origins.put(text.length(), origin);
    for (char c : part.toCharArray()) {
      if (c < 0x80) {
        text.append(c);
      } else {
        text.append("\\u").append(HexFormat.of().toHexDigits(c));
      }
    }
  }

  String text() {
    return text.toString();
  }

  /** The same errors, on the lines that the user wrote. */
  List<SourceError> inSources(List<SourceError> inBundle) {
    return inBundle.stream().map(this::inSources).toList();
  }

  private SourceError inSources(SourceError inBundle) {
    Origin origin =
        Objects.requireNonNull(origins.floorEntry(Math.max(inBundle.offset(), 0))).getValue();
    return new SourceError(origin.file, origin.offset, inBundle.message());
  }
}
