package judge.engine.compile.language;

import java.nio.file.Path;
import java.util.regex.Pattern;
import judge.engine.compile.staging.SourceText;
import judge.support.files.FileNames;
import judge.support.files.TextFiles;

/** Tells Python 2 by its text. Archives from when it was the default do not mark it. */
final class Python2Detector {
  private static final Pattern LITERALS =
      Pattern.compile("(?s)\"\"\".*?\"\"\"|'''.*?'''|\"[^\"\n]*\"|'[^'\n]*'|#[^\n]*");
  private static final Pattern SIGNS =
      Pattern.compile(
          "(?m)(^|[:;])[ \t]*print[ \t]+[\\w\"'\\[>-]|(?<![\\w.])(raw_input|xrange)\\(");
  private static final Pattern SHIMS =
      Pattern.compile("(raw_input|xrange)\\s*=[^=]|def (raw_input|xrange)");

  private Python2Detector() {}

  static boolean isPython2(Path file) {
    if (!FileNames.hasExtension(file, "py")) {
      return false;
    }
    String text = TextFiles.read(file, SourceText.MAX_BYTES);
    String code =
        LITERALS.matcher(text).replaceAll(literal -> literal.group().startsWith("#") ? "" : "''");
    return !text.lines().findFirst().orElse("").contains("python3")
        && SIGNS.matcher(code).find()
        && !SHIMS.matcher(code).find();
  }
}
