package judge.format;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import judge.model.problem.SkippedCheck;
import judge.support.files.FileNames;
import judge.support.files.YamlNode;

/** What is noticed while a package is read that does not keep it from being judged. */
public final class Remarks {
  private final List<SkippedCheck> skipped = new ArrayList<>();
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

  /** Judging systems add keys of their own, so an unknown one is no reason to refuse a package. */
  public YamlNode checkKeys(YamlNode node, String known) {
    node.unknownKeys(List.of(known.split(" "))).forEach(this::warn);
    return node;
  }

  public List<SkippedCheck> skipped() {
    return skipped;
  }

  public List<String> warnings() {
    return List.copyOf(warnings);
  }
}
