package judge.engine.compile;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.compile.language.Language;
import judge.engine.process.OperatingSystem;
import judge.model.problem.BuildOverrides;
import judge.support.files.Invocation;
import judge.support.text.Units;

/**
 * A language's compile line with one build's options in it.
 *
 * @param words in which {sources}, {main}, {library} and {dir} are still to be filled in
 */
public record CompileCommand(Language language, List<String> words) {
  static final String ONLINE_JUDGE = "ONLINE_JUDGE";
  private static final int OLDEST_JAVA = Runtime.version().feature() < 20 ? 7 : 8;
  private static final Pattern PATH_FLAG =
      Pattern.compile("(-I|-L|-isystem|-iquote|-include|-imacros|)(.+)");

  /** Everything but the user's own flags. */
  static CompileCommand of(Source source, Language language) {
    BuildOverrides overrides = source.overrides(language);
    CompileCommand command = new CompileCommand(language, language.compile());
    String standard = overrides.standard();
    if (language.family() == Language.Family.GCC) {
      if (overrides.macros() != null || source.debug()) {
        command =
            command
                .without("-D" + ONLINE_JUDGE + "(=.*)?")
                .plus(macros(source, language).stream().map(macro -> "-D" + macro).toList());
      }
      command =
          (standard == null ? command : command.withStandard(standard))
              .plus(linkerFlags(source, language));
    } else if (language.family() == Language.Family.JAVAC
        && standard != null
        && standard.matches("\\d{1,3}")
        && language.compile().stream()
            .noneMatch(word -> word.matches("--release.*|--?source|--?target"))) {
      int level = Math.max(OLDEST_JAVA, Integer.parseInt(standard));
      // Naming the JDK's own level would only slow the compiler down.
      command =
          level < Runtime.version().feature()
              ? command.plus(List.of("--release", "" + level, "-Xlint:-options"))
              : command;
    }
    command = command.plus(overrides.flags());
    return source.debug()
        ? command.without("-define:" + ONLINE_JUDGE).plus(language.debug().flags())
        : command;
  }

  /** The macros that a real judge defines, in place of the table's. A debug build is not on one. */
  static List<String> macros(Source source, Language language) {
    return Objects.requireNonNullElse(source.overrides(language).macros(), List.<String>of())
        .stream()
        .filter(macro -> !(source.debug() && macro.matches(ONLINE_JUDGE + "(=.*)?")))
        .toList();
  }

  /** Where a process cannot be given a stack, the linker sets it. */
  private static List<String> linkerFlags(Source source, Language language) {
    long stack =
        Program.stack(source.limits(language), language, source.overrides(language).stack());
    stack *= source.debug() ? language.debug().memory() : 1;
    return language.takesFamilyFlags() ? linkerFlags(OperatingSystem.current(), stack) : List.of();
  }

  static List<String> linkerFlags(OperatingSystem system, long stack) {
    long page = 16 * Units.KIB;
    return switch (system) {
      // Without -static the program would need MinGW's libraries on PATH.
      case WINDOWS -> List.of("-static", "-Wl,--stack," + Math.min(stack, Units.GIB));
      case MAC ->
          List.of(
              "-Wl,-stack_size,0x"
                  + Long.toHexString((Math.min(stack, 512 * Units.MIB) + page - 1) / page * page));
      default -> List.of();
    };
  }

  /**
   * With the user's flags. The compiler runs in another folder, so their paths become full ones.
   */
  CompileCommand plusUsers(List<String> flags) {
    return plus(flags.stream().map(CompileCommand::withFullPath).toList());
  }

  private static String withFullPath(String flag) {
    Matcher parts = PATH_FLAG.matcher(flag);
    if (!parts.matches()
        || parts.group(2).startsWith("-")
        || new File(parts.group(2)).isAbsolute()) {
      return flag;
    }
    File file = new File(Invocation.current().folder().toFile(), parts.group(2));
    return file.exists() ? parts.group(1) + file : flag;
  }

  /** GCC wants libraries after the sources; most other compilers want their flags before. */
  public CompileCommand plus(List<String> flags) {
    if (flags.isEmpty() || words.isEmpty() || language.isInterpreted()) {
      return this;
    }
    int at = words.size();
    for (int i = words.size() - 1; i > 0 && language.family() != Language.Family.GCC; i--) {
      at = words.get(i).equals("{sources}") || words.get(i).contains("{main}") ? i : at;
    }
    List<String> more = new ArrayList<>(words);
    more.addAll(at, flags);
    return new CompileCommand(language, more);
  }

  public CompileCommand without(String regex) {
    return new CompileCommand(
        language, words.stream().filter(word -> !word.matches(regex)).toList());
  }

  public CompileCommand withStandard(String standard) {
    return without("-std=.*").plus(List.of("-std=" + standard));
  }

  /** What follows the last -std=. */
  public Optional<String> standard() {
    return words.stream()
        .filter(word -> word.startsWith("-std="))
        .reduce((first, last) -> last)
        .map(word -> word.substring("-std=".length()));
  }

  /** The files that it names by their full paths, such as a library to link. */
  List<Path> files() {
    return words.stream()
        .skip(1)
        .flatMap(word -> Stream.of(word.split(File.pathSeparator)))
        .map(word -> new File(word.replaceFirst("^@", "")))
        .filter(file -> file.isAbsolute() && file.isFile())
        .map(File::toPath)
        .toList();
  }
}
