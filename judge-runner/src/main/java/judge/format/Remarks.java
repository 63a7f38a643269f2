package judge.format;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import judge.model.problem.LeftOut;
import judge.model.problem.ProblemBuilder;
import judge.model.problem.SkippedCheck;
import judge.support.files.FileNames;
import judge.support.files.YamlNode;
import judge.support.text.SafeText;
import judge.support.text.Spelling;

/** What is noticed while a package is read that does not keep it from being judged. */
public final class Remarks {
  private final List<SkippedCheck> skipped = new ArrayList<>();
  private final List<LeftOut> leftOut = new ArrayList<>();
  private final Set<String> warnings = new LinkedHashSet<>();

  public void skip(String subject, String reason) {
    skipped.add(new SkippedCheck(subject, reason));
  }

  public void skipSolution(String name, String reason) {
    skipped.add(SkippedCheck.ofSolution(name, reason));
  }

  public void warn(String message) {
    warnings.add(message);
  }

  public void warn(Path file, String cause) {
    warn(FileNames.shown(file) + ": " + cause);
  }

  /**
   * Something that looks like a test but cannot be judged, so that no solution is accepted without
   * --case.
   */
  public void leaveOut(String name, Path file, String cause) {
    leftOut.add(new LeftOut(name, FileNames.shown(file) + ": " + cause));
  }

  /**
   * Judging systems add keys of their own, so an unknown one is no reason to refuse a package,
   * unless it is a slip for one that bears on a verdict.
   *
   * @param bearing the keys that do, with spaces between them
   * @param other the other known keys
   */
  public YamlNode checkKeys(YamlNode node, String bearing, String other) {
    List<String> known = List.of((bearing + " " + other).split(" "));
    for (YamlNode entry : node.entries()) {
      if (known.stream().noneMatch(entry.key()::equalsIgnoreCase)) {
        refuseSlip(
            entry,
            Stream.of(bearing.split(" ")).filter(key -> !node.get(key).present()).toList(),
            "");
      }
    }
    node.unknownKeys(known).forEach(this::warn);
    return node;
  }

  /**
   * Refuses an entry whose key is a near miss of one of these, also by the word "limit".
   *
   * @param where words that say where the key belongs
   */
  public static void refuseSlip(YamlNode entry, List<String> keys, String where) {
    String bare = entry.key().replaceFirst("(?i)(?<=.)[-_ ]?limits?$", "");
    Stream.of(entry.key(), bare)
        .flatMap(spelling -> Spelling.nearMiss(spelling, keys).stream())
        .findFirst()
        .or(() -> keys.stream().filter((bare + "_limit")::equalsIgnoreCase).findFirst())
        .ifPresent(
            meant -> {
              throw entry.error(
                  "unknown key '"
                      + SafeText.clip(entry.key(), 60)
                      + "'; if it means '"
                      + meant
                      + "'"
                      + where
                      + ", write that, since it bears on verdicts");
            });
  }

  /** Adds what was noticed to the problem. */
  public ProblemBuilder addTo(ProblemBuilder problem) {
    return problem
        .skipped(List.copyOf(skipped))
        .formatWarnings(List.copyOf(warnings))
        .leftOut(List.copyOf(leftOut));
  }
}
