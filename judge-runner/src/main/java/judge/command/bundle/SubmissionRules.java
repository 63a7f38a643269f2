package judge.command.bundle;

import javax.lang.model.SourceVersion;
import judge.command.bundle.java.JavaAnalysis;
import judge.command.bundle.java.SourceFile;
import judge.command.profile.JudgeProfile;
import judge.command.profile.JudgeSettings;
import judge.support.text.Units;

/**
 * What a judge asks of a source file.
 *
 * @param className what the class with the main method must be called
 * @param java the level of the judge's compiler and library, 5 or more
 */
public record SubmissionRules(
    String judge, String className, boolean mayBePublic, int java, long minBytes, long maxBytes) {

  /** For a bundle that is meant for no judge in particular. */
  public static final SubmissionRules ANY_JUDGE =
      new SubmissionRules(
          "a bundle",
          "Main",
          /* mayBePublic= */ true,
          JavaAnalysis.NEWEST,
          1,
          SourceFile.MAX_BYTES);

  public static SubmissionRules of(JudgeSettings settings) {
    return new SubmissionRules(
        settings.name(),
        settings.get("class").parse(SubmissionRules::parseClassName, "Main"),
        settings.get("public").flag(true),
        new JudgeProfile(settings).javaLevel(),
        settings.get("min-size").parse(SubmissionRules::parseBytes, 1L),
        settings.get("max-size").parse(SubmissionRules::parseBytes, SourceFile.MAX_BYTES));
  }

  public SubmissionRules atLevel(int level) {
    return new SubmissionRules(judge, className, mayBePublic, level, minBytes, maxBytes);
  }

  private static String parseClassName(String text) {
    if (!text.matches("[A-Za-z_]\\w*") || SourceVersion.isKeyword(text)) {
      throw new IllegalArgumentException("'" + text + "' is not a class name in ASCII");
    }
    return text;
  }

  /** Judges state their limits in bytes, so a bare number means that. */
  private static long parseBytes(String text) {
    return text.matches("\\d{1,12}") ? Long.parseLong(text) : Units.parseSize(text);
  }

  public void checkSize(String what, long bytes) {
    if (bytes > maxBytes) {
      throw new BundleRejectedException(
          "%s is %s bytes; the limit for %s is %s".formatted(what, bytes, judge, maxBytes));
    } else if (bytes < minBytes) {
      throw new BundleRejectedException(
          "%s is %s bytes; the minimum for %s is %s".formatted(what, bytes, judge, minBytes));
    }
  }
}
