package judge.command.bundle.cpp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.text.Units;

/** Walks a source as the preprocessor would, and copies each local header in where it is needed. */
public final class HeaderInliner {
  // GCC's own limit.
  private static final int MAX_DEPTH = 200;
  private static final int MAX_INCLUDES = 20_000;
  private static final long MAX_BYTES = 8 * Units.MIB;
  private static final Pattern DEFINITION = Pattern.compile("(?s)(\\w+)\\s*(.*)");
  private static final Pattern NOT_DEFINED = Pattern.compile("!\\s*defined[\\s(]+(\\w+)[\\s)]*");
  private static final Pattern HAS_INCLUDE =
      Pattern.compile("__has_include\\s*\\(\\s*(" + IncludePath.Name.WRITTEN + ")\\s*\\)");

  private final IncludePath includePath;
  private final Function<Path, byte[]> reader;
  private final Conditionals conditionals;
  private final InlinedSource result;
  private final Map<Path, List<LogicalLine>> parsed = new HashMap<>();
  private final Map<Path, String> onceMacros = new HashMap<>();
  private int includes;

  private HeaderInliner(
      Path source,
      List<Path> library,
      Function<Path, byte[]> reader,
      Function<String, Truth> predefined) {
    includePath =
        new IncludePath(
            Stream.concat(library.stream(), Stream.of(source.toAbsolutePath().resolveSibling("")))
                .toList());
    this.reader = reader;
    conditionals = new Conditionals(predefined);
    result = new InlinedSource(source);
  }

  /**
   * @param defined the macros that the judge defines
   * @param undefined tells which other macros it certainly does not
   */
  public static InlinedSource inline(
      Path source,
      List<Path> library,
      Function<Path, byte[]> reader,
      Set<String> defined,
      Predicate<String> undefined) {
    HeaderInliner inliner =
        new HeaderInliner(
            source,
            library,
            reader,
            name ->
                defined.contains(name)
                    ? Truth.TRUE
                    : undefined.test(name) ? Truth.FALSE : Truth.UNKNOWN);
    inliner.copy(source, 0);
    return inliner.result;
  }

  private List<LogicalLine> lines(Path file) {
    // One character for each byte, so that text in any character set comes out as it went in.
    return parsed.computeIfAbsent(
        Folders.real(file), any -> LogicalLine.split(new String(reader.apply(file), ISO_8859_1)));
  }

  private void copy(Path file, int depth) {
    boolean repeat = depth > 0 && !result.files.add(Folders.real(file));
    List<LogicalLine> lines = lines(file);
    for (int i = 0; i < lines.size(); i++) {
      LogicalLine line = lines.get(i);
      Optional<String> guard = guardAt(lines, i);
      if (depth > 0
          && guard.filter(name -> conditionals.isDefined(name) == Truth.TRUE).isPresent()
          && lines.get(branchEnd(lines, i)).directive().equals("endif")) {
        i = branchEnd(lines, i);
      } else if (line.opensGroup() || line.continuesGroup()) {
        branch(file, lines, i, depth);
      } else if (line.directive().equals("include")) {
        include(file, line, depth);
      } else if (!(depth > 0 && isPragmaOnce(line)) && !(repeat && line.code().isEmpty())) {
        follow(line);
        result.add(file, line);
      }
    }
  }

  private void follow(LogicalLine line) {
    Matcher macro = DEFINITION.matcher(line.operand());
    if (line.directive().equals("endif")) {
      conditionals.close();
    } else if (line.directive().matches("define|undef") && macro.matches()) {
      conditionals.define(
          macro.group(1), line.directive().equals("define") ? macro.group(2) : null);
    }
  }

  /** Two tests depend on the files being apart, so their results are written in. */
  private void branch(Path file, List<LogicalLine> lines, int index, int depth) {
    LogicalLine written = lines.get(index);

    String code =
        HAS_INCLUDE
            .matcher(written.code())
            .replaceAll(
                test ->
                    IncludePath.Name.parse(test.group(1))
                            .flatMap(name -> includePath.find(name, file))
                            .isPresent()
                        ? hasIncludeResult(lines, index)
                        : "$0");
    if (depth > 0) {
      code = code.replaceAll("\\b__INCLUDE_LEVEL__\\b", Integer.toString(depth));
    }
    LogicalLine line =
        code.equals(written.code()) ? written : LogicalLine.of(written.number(), code);
    Truth taken = conditionals.evaluate(line.condition());
    if (line.continuesGroup()) {
      conditionals.next(line.condition());
    } else {
      // What a guard encloses has been read once it is passed, either now or earlier.
      conditionals.open(
          taken == Truth.UNKNOWN && guardAt(lines, index).isPresent() ? Truth.TRUE : taken);
    }
    result.add(file, line);
  }

  /** With an #else, the author has provided for a judge that lacks the header. */
  private static String hasIncludeResult(List<LogicalLine> lines, int index) {
    return lines.get(branchEnd(lines, index)).directive().equals("endif") ? "1" : "0";
  }

  private void include(Path file, LogicalLine line, int depth) {
    Optional<IncludePath.Name> name =
        IncludePath.Name.parse(conditionals.value(line.operand()).orElse(line.operand()));
    Optional<Path> header = name.flatMap(one -> includePath.find(one, file));
    Truth reached = conditionals.reached();
    if (header.isPresent() && reached != Truth.FALSE) {
      if (depth == MAX_DEPTH || ++includes > MAX_INCLUDES || result.size() > MAX_BYTES) {
        throw new BadInputException(
            file,
            line.number(),
            "the includes go past the limit of %s levels, %s files or %s; does a header lack its guard?"
                .formatted(MAX_DEPTH, MAX_INCLUDES, Units.size(MAX_BYTES)));
      }
      copyHeader(header.get(), depth + 1);
      return;
    }
    header.ifPresent(result.leftOut::add);
    name.filter(one -> reached == Truth.TRUE && !one.isStandard())
        .ifPresent(
            one ->
                result.notFound.add(
                    new InlinedSource.Include(
                        FileNames.shown(file) + ":" + line.number(), one.path(), one.quoted())));
    result.add(file, line);
  }

  /** #pragma once means nothing within one file. Under a condition, a guard takes its place. */
  private void copyHeader(Path header, int depth) {
    if (lines(header).stream().noneMatch(HeaderInliner::isPragmaOnce)) {
      copy(header, depth);
      return;
    }
    boolean first = !onceMacros.containsKey(Folders.real(header));
    String macro =
        onceMacros.computeIfAbsent(
            Folders.real(header), any -> "BUNDLED_HEADER_" + (onceMacros.size() + 1));
    if (conditionals.isDefined(macro) == Truth.TRUE) {
      return;
    }
    boolean guarded = !first || conditionals.reached() != Truth.TRUE;
    conditionals.define(macro, "");
    if (guarded) {
      result.add(header, LogicalLine.of(1, "#ifndef " + macro));
      result.add(header, LogicalLine.of(1, "#define " + macro));
    }
    copy(header, depth);
    if (guarded) {
      result.add(header, LogicalLine.of(1, "#endif"));
    }
  }

  private static boolean isPragmaOnce(LogicalLine line) {
    return line.directive().equals("pragma") && line.operand().equals("once");
  }

  /** The macro X, if the line is #ifndef X and the next one defines X. */
  private static Optional<String> guardAt(List<LogicalLine> lines, int index) {
    Matcher test = NOT_DEFINED.matcher(lines.get(index).condition());
    if (!lines.get(index).opensGroup() || !test.matches()) {
      return Optional.empty();
    }
    return lines.subList(index + 1, lines.size()).stream()
        .filter(line -> !line.code().isEmpty() && !isPragmaOnce(line))
        .findFirst()
        .filter(
            line ->
                line.directive().equals("define")
                    && line.operand().matches("(?s)" + test.group(1) + "\\b.*"))
        .map(line -> test.group(1));
  }

  /** The index of the #elif, #else or #endif that ends a branch; its own if there is none. */
  private static int branchEnd(List<LogicalLine> lines, int start) {
    int nested = 0;
    for (int i = start + 1; i < lines.size(); i++) {
      LogicalLine line = lines.get(i);
      boolean closes = line.directive().equals("endif");
      if (nested == 0 && (closes || line.continuesGroup())) {
        return i;
      }
      nested += line.opensGroup() ? 1 : closes ? -1 : 0;
    }
    return start;
  }
}
