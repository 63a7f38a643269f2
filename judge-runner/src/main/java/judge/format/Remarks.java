package judge.format;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import judge.engine.compile.language.Languages;
import judge.model.problem.Flaw;
import judge.model.problem.LeftOut;
import judge.model.problem.ProblemBuilder;
import judge.model.problem.SkippedCheck;
import judge.support.files.FileNames;
import judge.support.files.YamlNode;

/** What is noticed while a package is read that does not keep it from being judged. */
public final class Remarks {
  private final List<SkippedCheck> skipped = new ArrayList<>();
  private final List<Flaw> flaws = new ArrayList<>();
  private final List<LeftOut> leftOut = new ArrayList<>();
  private final Set<String> warnings = new LinkedHashSet<>();

  public void skip(String subject, String reason) {
    skipped.add(new SkippedCheck(subject, reason));
  }

  public void skipSolution(String name, String reason) {
    skipped.add(SkippedCheck.ofSolution(name, reason));
  }

  /**
   * Names each program in a folder of solutions that the list lacks, and that no listed one
   * mentions.
   */
  public void skipUnlisted(Path folder, Collection<Path> listed, Languages table, String list) {
    for (Path file : FolderEntries.list(folder)) {
      Pattern mention =
          Pattern.compile(
              "(?m)^.*(import|include|from|mod|require|source)\\b.*\\b"
                  + Pattern.quote(FileNames.stem(file))
                  + "\\b|\\b"
                  + Pattern.quote(FileNames.stem(file))
                  + "[.(]\\w*\\(");
      if (!listed.contains(file)
          && table.isSource(file)
          && !Languages.isHeader(file)
          && listed.stream().noneMatch(one -> mention.matcher(FolderEntries.head(one)).find())) {
        skipSolution(FileNames.base(file), list + " does not list it");
      }
    }
  }

  /** Makes {@code verify} fail. */
  public void fail(String subject, String reason) {
    flaws.add(new Flaw(subject, reason, /* fails= */ true));
  }

  /** A warning that only {@code verify} gives. */
  public void advise(String subject, String reason) {
    flaws.add(new Flaw(subject, reason, /* fails= */ false));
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

  /** Refuses a near miss of a key, and warns of any other that is not known. */
  public YamlNode checkKeys(YamlNode node, KnownWords keys) {
    keys.checkKeys(node).unknownKeys(keys.all()).forEach(this::warn);
    return node;
  }

  /** Adds what was noticed to the problem. */
  public ProblemBuilder addTo(ProblemBuilder problem) {
    return problem
        .skipped(List.copyOf(skipped))
        .flaws(List.copyOf(flaws))
        .formatWarnings(List.copyOf(warnings))
        .leftOut(List.copyOf(leftOut));
  }
}
