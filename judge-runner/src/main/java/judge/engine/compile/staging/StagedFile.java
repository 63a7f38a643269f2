package judge.engine.compile.staging;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.regex.Pattern;
import judge.engine.compile.CompileErrorException;
import judge.engine.compile.Source;
import judge.engine.compile.language.JavaOutline;
import judge.engine.compile.language.Language;
import judge.model.problem.SourceRules;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.TextFiles;
import org.jspecify.annotations.Nullable;

/**
 * One file of a build, held in memory so that what is hashed is what is compiled.
 *
 * @param origin where it came from; null if the judge supplies it
 */
public record StagedFile(@Nullable Path origin, byte[] content, Kind kind, boolean unit) {
  private static final Pattern PYTHON_CODING =
      Pattern.compile("\\A((?:.*\\R)?[ \t]*#.*?coding[:=][ \t]*)[-\\w.]+");

  /** Why it is in the build. A unit of any kind is given to the compiler. */
  public enum Kind {
    /** The source file, or a file of the source folder. */
    OWN,
    /** A source names it, so it may be imported. */
    NAMED,
    /** The problem adds it to the program. */
    ADDED,
    /** The judge writes it. */
    GENERATED
  }

  static StagedFile generated(String text, boolean unit) {
    return new StagedFile(null, text.getBytes(UTF_8), Kind.GENERATED, unit);
  }

  /** Reads a file, as UTF-8 if it is code, and with the problem's constants filled in. */
  static StagedFile read(
      Path file, Kind kind, boolean unit, Source source, Language language, boolean code) {
    byte[] content = SourceText.rawBytes(file);
    Charset encoding = kind == Kind.ADDED || !(code || unit) ? UTF_8 : source.options().encoding();
    boolean required = kind == Kind.OWN && unit;
    if (!encoding.equals(UTF_8)) {
      String text = required ? SourceText.read(file, encoding) : new String(content, encoding);
      content =
          (FileNames.hasExtension(file, "py")
                  ? PYTHON_CODING.matcher(text).replaceFirst("$1utf-8")
                  : text)
              .getBytes(UTF_8);
    } else if (unit) {
      content = TextFiles.bytes(file, Staging.MAX_BYTES);
    }
    SourceRules.OwnPrograms own = source.rules().own();
    if (!own.constants().isEmpty()
        && (own.hold(file)
            || own.folders().stream().map(Folders::real).anyMatch(file::startsWith))) {
      content =
          SourceRules.fill(new String(content, ISO_8859_1), own.constants()).getBytes(ISO_8859_1);
    }
    if (language.isJava() && (unit || language.hasExtensionOf(file))) {
      content = forJavac(file, new String(content, UTF_8), required && source.isUsers());
    }
    return new StagedFile(file, content, kind, unit);
  }

  /** javac refuses a byte-order mark, and bytes that are not UTF-8 even where they do no harm. */
  private static byte[] forJavac(Path file, String text, boolean strict) {
    if (strict && text.indexOf('\uFFFD') >= 0 && JavaOutline.hasOutsideComments(text, '\uFFFD')) {
      try {
        SourceText.read(file, UTF_8);
      } catch (BadInputException e) {
        throw new CompileErrorException(requireNonNull(e.getMessage()), "");
      }
    }
    return (text.startsWith("\uFEFF") ? text.substring(1) : text).getBytes(UTF_8);
  }

  public String text() {
    return new String(content, UTF_8);
  }
}
