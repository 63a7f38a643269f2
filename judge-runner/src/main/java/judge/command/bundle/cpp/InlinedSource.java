package judge.command.bundle.cpp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import judge.support.files.FileNames;

/** A source with its local headers in it, which remembers where each line came from. */
public final class InlinedSource {
  /** An include that stays although it is not of a standard header. */
  public record Include(String place, String header, boolean quoted) {}

  private record Line(Path file, LogicalLine line) {}

  private final Path source;
  private final List<Line> lines = new ArrayList<>();
  private long size;
  final Set<Path> files = new LinkedHashSet<>();
  final Set<Path> leftOut = new LinkedHashSet<>();
  final List<Include> notFound = new ArrayList<>();

  InlinedSource(Path source) {
    this.source = source;
    files.add(source);
  }

  void add(Path file, LogicalLine line) {
    lines.add(new Line(file, line));
    size += line.text().length();
  }

  long size() {
    return size;
  }

  /** The source, then the headers that are in it. */
  public List<Path> files() {
    return List.copyOf(files);
  }

  /** The local headers whose includes stay, because their conditions are false. */
  public List<Path> leftOut() {
    return List.copyOf(leftOut);
  }

  /** The includes that the compiler certainly reads, and that no local header was found for. */
  public List<Include> notFound() {
    return notFound;
  }

  /** Removes the headers' comments, blank lines and indentation. The source's own stay. */
  public void compact() {
    lines.removeIf(one -> !one.file.equals(source) && one.line.code().isEmpty());
    lines.replaceAll(
        one ->
            one.file.equals(source)
                ? one
                : new Line(one.file, LogicalLine.of(one.line.number(), one.line.code())));
  }

  public byte[] bytes() {
    return lines.stream().map(this::text).collect(Collectors.joining()).getBytes(ISO_8859_1);
  }

  /** A header's last line may lack its end, or end in a backslash. */
  private String text(Line one) {
    String text = one.line.text();
    if (one.file.equals(source)) {
      return text;
    }
    String ended = text.endsWith("\n") ? text : text + "\n";
    return text.stripTrailing().endsWith("\\") ? ended + "\n" : ended;
  }

  /** The file and line that a line of the bundle came from, as a compiler writes them. */
  public String place(int number) {
    int first = 1;
    for (Line one : lines) {
      int next = first + Math.max(1, LogicalLine.lineEnds(text(one)));
      if (number < next) {
        return FileNames.shown(one.file) + ":" + (one.line.number() + number - first);
      }
      first = next;
    }
    return FileNames.shown(source);
  }
}
