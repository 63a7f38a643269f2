package judge.engine.process.sandbox;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Recognises in a failed program's own words something that the sandbox refused it. */
public final class SandboxRefusal {
  public static final String READ_ONLY = "Read-only file system";

  private static final Pattern NOT_FOUND =
      Pattern.compile("(?i)no such file|not ?found|cannot (open|find)|can't open|ENOENT");
  private static final Pattern FULL_PATH = Pattern.compile("(?<![\\w.])/[^\\s'\"`:,()]+");

  private SandboxRefusal() {}

  /**
   * A sentence that names the cause, if the sandbox is one.
   *
   * @param shown the folders that the program could see, beside the system's
   */
  public static Optional<String> in(String errors, List<Path> shown) {
    String cause;
    if (errors.contains(READ_ONLY)) {
      cause = "where it can write only to its own folder and /tmp";
    } else if (errors.matches(
        "(?s).*(Network is unreachable|Temporary failure in name resolution|UnknownHostException).*")) {
      cause = "which has no network";
    } else if (errors.matches(
        "(?s).*(can't start new thread|unable to create native thread|[Cc]annot fork|Resource temporarily unavailable).*")) {
      cause = "which limits the number of processes and threads";
    } else {
      cause = hiddenFile(errors, shown).map(file -> "which hides " + file).orElse("");
    }
    return cause.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "it ran in the sandbox, " + cause + "; if you trust it, --no-sandbox runs it as you");
  }

  private static Optional<String> hiddenFile(String errors, List<Path> shown) {
    return errors
        .lines()
        .filter(NOT_FOUND.asPredicate())
        .flatMap(line -> FULL_PATH.matcher(line).results())
        .map(MatchResult::group)
        .filter(
            name ->
                new File(name).exists()
                    && !Bubblewrap.inSystem(Path.of(name))
                    && shown.stream().noneMatch(Path.of(name)::startsWith))
        .findFirst();
  }
}
