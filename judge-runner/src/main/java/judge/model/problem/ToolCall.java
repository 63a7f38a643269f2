package judge.model.problem;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import judge.support.files.FileNames;
import judge.support.text.ShellWords;

/** The source of one of a problem's programs, and the arguments that the user wrote after it. */
public record ToolCall(Path source, List<String> arguments) {
  // A seed or a size, even where a folder of cases has that name.
  private static final Pattern NUMBER = Pattern.compile("\\d+");

  public ToolCall {
    arguments = List.copyOf(arguments);
  }

  public static ToolCall of(Path source) {
    return new ToolCall(source, List.of());
  }

  /**
   * Reads a source followed by arguments, split as a shell would split them. Text that names an
   * existing file as a whole is that file, spaces and all.
   *
   * @param folder what a relative source is relative to
   * @throws IllegalArgumentException if the text is malformed or the source does not exist
   */
  public static ToolCall parse(String text, Path folder) {
    if (text.isBlank()) {
      throw new IllegalArgumentException("names no source");
    }
    Optional<Path> whole = existing(text, folder);
    if (whole.isPresent()) {
      return of(whole.get());
    }
    List<String> words = ShellWords.split(text);
    Path source =
        existing(words.get(0), folder)
            .orElseThrow(
                () -> new IllegalArgumentException(words.get(0) + ": no such file or folder"));
    return new ToolCall(source, words.subList(1, words.size()));
  }

  private static Optional<Path> existing(String name, Path folder) {
    try {
      return Optional.of(folder.resolve(name).normalize())
          .filter(path -> !name.isEmpty() && Files.exists(path));
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }

  /** A generator's call with {seed} and {size} filled in. One with no arguments gets SEED SIZE. */
  public ToolCall withSeedAndSize(long seed, int size) {
    return new ToolCall(
        source,
        (arguments.isEmpty() ? List.of("{seed}", "{size}") : arguments)
            .stream()
                .map(word -> word.replace("{seed}", "" + seed).replace("{size}", "" + size))
                .toList());
  }

  /** The text that {@link #parse} reads back from the current folder. */
  @Override
  public String toString() {
    String shown = FileNames.shown(source);
    return arguments.isEmpty()
        ? shown
        : ShellWords.join(List.of(shown)) + " " + ShellWords.join(arguments);
  }

  /**
   * The files and folders that its arguments name, also after an equals sign, by the words that
   * name them. A relative one is looked for in the problem's folder and then beside the source.
   */
  public Map<String, Path> dataFiles(Path folder) {
    Map<String, Path> files = new TreeMap<>();
    for (String argument : arguments) {
      if (NUMBER.matcher(argument).matches()) {
        continue;
      }
      for (String word : List.of(argument, argument.substring(argument.indexOf('=') + 1))) {
        existing(word, folder)
            .or(() -> existing(word, source.resolveSibling("")))
            // A word such as / or . is no folder of data.
            .filter(
                path ->
                    Files.isRegularFile(path)
                        || (Files.isDirectory(path)
                            && path.startsWith(folder)
                            && !source.startsWith(path)))
            .ifPresent(path -> files.put(word, path));
      }
    }
    return files;
  }
}
