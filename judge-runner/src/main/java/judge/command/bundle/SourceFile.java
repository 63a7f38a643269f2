package judge.command.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.SimpleJavaFileObject;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.TextFiles;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** A Java source, read only when javac asks for it: an unused library file may hold anything. */
final class SourceFile extends SimpleJavaFileObject {
  static final long MAX_BYTES = 2 * Units.MIB;

  private static final Pattern ESCAPE = Pattern.compile("\\\\u+(\\p{XDigit}{4})");
  private static final Pattern TOKEN =
      Pattern.compile(
          "//.*|(?s:/\\*.*?\\*/)|\"(?:[^\"\\\\]|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)*+'"
              + "|(?<word>(?:\\p{javaJavaIdentifierPart}|\\\\u+\\p{XDigit}{4})++)");

  private final Path path;
  private @Nullable String text;

  SourceFile(Path path) {
    super(path.toUri(), Kind.SOURCE);
    this.path = path;
  }

  /** A source that is not on disk. */
  SourceFile(String name, String text) {
    this(Path.of(name));
    this.text = text;
  }

  Path path() {
    return path;
  }

  /** The text with LF line ends, less a byte-order mark and a final Ctrl-Z, where javac stops. */
  String text() {
    if (text == null) {
      text =
          decode(TextFiles.bytes(path, MAX_BYTES))
              .replaceAll("\r\n?", "\n")
              .replaceFirst("\\x1a\\s*\\z", "");
    }
    return text;
  }

  // Strict, because a replacement character in a string would change what the solution prints.
  private String decode(byte[] bytes) {
    ByteBuffer input = ByteBuffer.wrap(bytes);
    try {
      return UTF_8.newDecoder().decode(input).toString();
    } catch (CharacterCodingException e) {
      long before = IntStream.range(0, input.position()).filter(i -> bytes[i] == '\n').count();
      throw new BadInputException(path, (int) before + 1, "is not UTF-8 text; save it as UTF-8");
    }
  }

  /** The file and line of an offset, as a message starts. */
  String place(int offset) {
    long line = 1 + text().chars().limit(Math.max(offset, 0)).filter(c -> c == '\n').count();
    return getName() + ":" + line;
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
