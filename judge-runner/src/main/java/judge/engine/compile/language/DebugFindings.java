package judge.engine.compile.language;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.engine.compile.SourceNames;
import judge.support.files.FileNames;
import judge.support.text.ShellWords;

/** Reads what sanitizers, checked containers and assertions print. */
public final class DebugFindings {
  private static final Pattern UNDEFINED = line("^(.*?):(\\d+)(?::\\d+)?: runtime error: (.*)");
  private static final Pattern CONTAINER = line("^Error: ((?:.+\\n){1,6})\\nObjects involved");
  private static final Pattern ASSERTION = line("\\b([Aa]ssertion .*failed.*)");
  private static final Pattern THROWN =
      line(
          "^(?:terminate called after throwing an instance of '(.*)'(?:\\n +what\\(\\): +(.*))?|libc\\+\\+abi: terminating .* of type (.*)())");
  private static final Pattern ADDRESS =
      line(
          "^==\\d+==ERROR: AddressSanitizer: (.*?)(?: on | in thread|: |$)(.*\\n(?:READ|WRITE) of size \\d+)?");
  private static final Pattern ACCESS = line("^(READ|WRITE) of size (\\d+)");
  private static final Pattern NATIVE_FRAME =
      line("^ +#\\d+ 0x\\p{XDigit}+ (?:in )?(.*?)(?::(\\d+)(?::\\d+)?)?$");
  private static final Pattern PYTHON_FRAME = line("^  File \"(.*)\", line (\\d+)");
  private static final Pattern OTHER_FRAME = line("([^\\s(]+\\.\\w+):(\\d+)");
  private static final Pattern LEGEND =
      line(
          "^(Shadow bytes around|Shadow byte legend|  0x\\p{XDigit}+: |=>0x\\p{XDigit}+:|=====|==\\d+==(ABORTING|HINT|Hint)|AddressSanitizer(:DEADLYSIGNAL| can not provide)|SUMMARY: |HINT: this may be|      \\(longjmp)");
  private static final int MAX_FRAMES = 8;

  private DebugFindings() {}

  private static Pattern line(String regex) {
    return Pattern.compile(regex, Pattern.MULTILINE);
  }

  /** As in "a.cpp:3: signed integer overflow: …". */
  public static Optional<String> ofSanitizers(String errors, SourceNames names) {
    Matcher undefined = UNDEFINED.matcher(errors);
    if (undefined.find()) {
      String place =
          names
              .origin(undefined.group(1))
              .map(file -> place(file, undefined.group(2)))
              .or(() -> firstUsersFrame(errors.substring(undefined.start()), names))
              .orElse(undefined.group(1) + ":" + undefined.group(2) + ": ");
      return Optional.of(place + undefined.group(3));
    }
    Matcher address = ADDRESS.matcher(errors);
    if (!address.find()) {
      return Optional.empty();
    }
    String report = errors.substring(address.start());
    String cause =
        address.group(1).equals("ABRT")
            ? whyAborted(errors.substring(0, address.start()))
            : describe(address.group(1), report);
    return Optional.of(firstUsersFrame(report, names).orElse("") + cause);
  }

  private static String describe(String kind, String report) {
    Matcher access = ACCESS.matcher(report);
    String what =
        switch (kind) {
          case "SEGV" -> "invalid memory access (SEGV)";
          case "FPE" -> "arithmetic error, such as division by zero";
          default -> kind;
        };
    return what
        + (access.find()
            ? ": " + access.group(1).toLowerCase(Locale.ROOT) + " of " + access.group(2) + " bytes"
            : "");
  }

  private static String whyAborted(String before) {
    Matcher container = CONTAINER.matcher(before);
    Matcher thrown = THROWN.matcher(before);
    Matcher assertion = ASSERTION.matcher(before);
    if (container.find()) {
      return container.group(1).replaceAll("\\s+", " ").strip().replaceFirst("\\.$", "");
    } else if (thrown.find()) {
      return "uncaught "
          + IntStream.rangeClosed(1, 3)
              .mapToObj(thrown::group)
              .filter(Objects::nonNull)
              .collect(Collectors.joining(": "));
    }
    return assertion.find() ? assertion.group(1) : "aborted";
  }

  private static Optional<String> firstUsersFrame(String report, SourceNames names) {
    return NATIVE_FRAME
        .matcher(report)
        .results()
        .flatMap(frame -> usersPlace(frame, names).stream())
        .findFirst();
  }

  /** A frame is a function and a file, either of which may hold spaces. */
  private static Optional<String> usersPlace(MatchResult frame, SourceNames names) {
    String text = frame.group(1);
    for (int space = text.indexOf(' ');
        space >= 0 && frame.group(2) != null;
        space = text.indexOf(' ', space + 1)) {
      Optional<Path> file = names.origin(text.substring(space + 1));
      if (file.isPresent()) {
        return Optional.of(place(file.get(), frame.group(2)));
      }
    }
    return Optional.empty();
  }

  /**
   * An exception, also one that ended only its own thread. Python prints the innermost frame last.
   */
  static Optional<String> uncaught(String errors, Language language, SourceNames names) {
    Optional<String> cause = Language.Signs.find(language.signs().uncaught(), errors);
    if (cause.isEmpty()) {
      return cause;
    }
    Function<MatchResult, Stream<String>> users =
        frame ->
            names
                .origin(frame.group(1).replace("file://", ""))
                .or(() -> names.originOfBaseName(frame.group(1)))
                .map(file -> place(file, frame.group(2)))
                .stream();
    Optional<String> place =
        PYTHON_FRAME
            .matcher(errors)
            .results()
            .flatMap(users)
            .reduce((outer, inner) -> inner)
            .or(
                () ->
                    OTHER_FRAME
                        .matcher(errors.substring(errors.indexOf(cause.get())))
                        .results()
                        .flatMap(users)
                        .findFirst());
    // Rust says where on one line, and why on the next.
    String what =
        cause.get().matches("thread '.*panicked at .*:")
            ? errors
                .substring(errors.indexOf(cause.get()))
                .lines()
                .skip(1)
                .findFirst()
                .orElse("panicked")
            : cause.get().replaceFirst("^Exception in thread \".*?\" ", "");
    return Optional.of(place.orElse("") + what.strip());
  }

  private static String place(Path file, String line) {
    return FileNames.shown(file) + ":" + line + ": ";
  }

  /**
   * Leaves out a sanitizer's legend, the frames that are not the user's, and most of a deep stack.
   */
  public static String shorten(String errors, SourceNames names) {
    StringBuilder kept = new StringBuilder();
    boolean reporting = false;
    int frames = 0;
    for (String line : errors.lines().toList()) {
      reporting |=
          line.contains("AddressSanitizer")
              || line.contains(": runtime error: ")
              || line.matches("={60,}");
      Matcher frame = NATIVE_FRAME.matcher(line);
      if (reporting && frame.matches()) {
        if (usersPlace(frame, names).isPresent() && frames++ < MAX_FRAMES) {
          kept.append(line.replaceFirst("#\\d+ 0x\\p{XDigit}+ ", "")).append('\n');
        }
      } else if (!reporting || !(line.isBlank() || LEGEND.matcher(line).lookingAt())) {
        frames = 0;
        kept.append(reporting ? line.replaceAll("^==\\d+==| (at |\\()pc 0x.*", "") : line)
            .append('\n');
      }
    }
    return reporting ? kept.toString() : errors;
  }

  /** The sanitizers are told to abort, which stops the program in gdb with its stack intact. */
  public static String gdbCommand(String program, List<String> arguments, Path input) {
    String redirect = " < " + ShellWords.join(List.of(FileNames.shown(input)));
    return ShellWords.join(
        List.of(
            "gdb",
            "-q",
            "-ex",
            "set env ASAN_OPTIONS=abort_on_error=1:detect_leaks=0",
            "-ex",
            "set env UBSAN_OPTIONS=abort_on_error=1",
            "-ex",
            ("run " + ShellWords.join(arguments)).strip() + redirect,
            program));
  }
}
