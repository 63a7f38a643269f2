package judge.command.bundle.java;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.SimpleJavaFileObject;
import judge.engine.compile.staging.SourceText;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** A Java source, as javac is given it. */
public final class SourceFile extends SimpleJavaFileObject {
  public static final long MAX_BYTES = 2 * Units.MIB;

  private static final Pattern ESCAPE = Pattern.compile("\\\\u+(\\p{XDigit}{4})");
  private static final Pattern TOKEN =
      Pattern.compile(
          "//.*|(?s:/\\*.*?\\*/)|\"(?:[^\"\\\\]|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)*+'"
              + "|(?<word>(?:\\p{javaJavaIdentifierPart}|\\\\u+\\p{XDigit}{4})++)");

  private final Path path;
  private final Charset encoding;
  private @Nullable String text;

  SourceFile(Path path, Charset encoding) {
    // A compact source's class is named after its file, whose name must then be an identifier.
    super(
        path.resolveSibling(
                FileNames.stem(path).replaceAll("^(?=\\d)|\\P{javaJavaIdentifierPart}", "_")
                    + ".java")
            .toUri(),
        Kind.SOURCE);
    this.path = path;
    this.encoding = encoding;
  }

  /** A source that is not on disk. */
  SourceFile(String name, String text) {
    this(Path.of(name), UTF_8);
    this.text = text;
  }

  Path path() {
    return path;
  }

  /** The text with LF line ends, less a byte-order mark and a final Ctrl-Z, where javac stops. */
  String text() {
    if (text == null) {
      text = read(path, encoding).replaceAll("\r\n?", "\n").replaceFirst("\\x1a\\s*\\z", "");
    }
    return text;
  }

  /** A file of any language as text, within the limit on size. */
  public static String read(Path path, Charset encoding) {
    if (path.toFile().length() > MAX_BYTES) {
      throw new BadInputException(path, "is larger than the limit of " + Units.size(MAX_BYTES));
    }
    return SourceText.read(path, encoding);
  }

  /** The file and line of an offset, as a message starts. */
  String place(int offset) {
    return getName() + ":" + SourceText.lineAt(text(), offset);
  }

  /**
   * Where a name or keyword stands in a span, outside comments and literals, however it is spelt.
   */
  Stream<Span> find(String word, Span within) {
    if (!within.isWritten()) {
      return Stream.empty();
    }
    return TOKEN
        .matcher(text())
        .region(within.start(), within.end())
        .results()
        .filter(token -> token.group(1) != null && unescaped(token.group()).equals(word))
        .map(token -> new Span(token.start(), token.end()));
  }

  private static String unescaped(String word) {
    return ESCAPE
        .matcher(word)
        .replaceAll(
            hex ->
                Matcher.quoteReplacement(Character.toString(Integer.parseInt(hex.group(1), 16))));
  }

  @Override
  public String getName() {
    return FileNames.shown(path);
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return text();
  }

  /** A public class may live in a file of any name, since the bundle gets a name of its own. */
  @Override
  public boolean isNameCompatible(String simpleName, Kind kind) {
    return kind == Kind.SOURCE && !simpleName.endsWith("-info");
  }
}
