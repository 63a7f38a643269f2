package judge.engine.compile.staging;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import judge.engine.compile.Source;
import judge.engine.compile.language.Language;
import judge.model.problem.SourceRules;
import judge.support.files.Folders;
import judge.support.files.TextFiles;
import org.jspecify.annotations.Nullable;

/**
 * One file of a build, held in memory so that what is hashed is what is compiled.
 *
 * @param origin where it came from; null if the judge supplies it
 * @param link for a link to a file that the build will make, its target; else null
 */
public record StagedFile(
    @Nullable Path origin, byte[] content, Kind kind, boolean unit, @Nullable Path link) {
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
    return new StagedFile(null, text.getBytes(UTF_8), Kind.GENERATED, unit, null);
  }

  static StagedFile link(Path target) {
    return new StagedFile(
        null, target.toString().getBytes(UTF_8), Kind.OWN, /* unit= */ false, target);
  }

  /**
   * Reads a file with the problem's constants filled in. Code is read in the user's character set.
   */
  static StagedFile read(
      Path file, Kind kind, boolean unit, Source source, Language language, boolean code) {
    Charset encoding = kind == Kind.ADDED || !code ? UTF_8 : source.options().encoding();
    byte[] content =
        encoding.equals(UTF_8) && unit
            ? TextFiles.bytes(file, SourceText.MAX_BYTES)
            : SourceText.rawBytes(file);
    if (!encoding.equals(UTF_8)) {
      // A neighbour that is merely named may be in any character set.
      content =
          (unit ? SourceText.read(file, encoding) : new String(content, encoding)).getBytes(UTF_8);
    }
    SourceRules.OwnPrograms own = source.rules().own();
    if (!own.constants().isEmpty()
        && (own.hold(file)
            || own.folders().stream().map(Folders::real).anyMatch(file::startsWith))) {
      content =
          SourceRules.fill(new String(content, ISO_8859_1), own.constants()).getBytes(ISO_8859_1);
    }
    if (unit || language.hasExtensionOf(file) || language == Language.UNKNOWN) {
      byte[] mark = "\uFEFF".getBytes(UTF_8);
      int start =
          Arrays.equals(content, 0, Math.min(mark.length, content.length), mark, 0, mark.length)
              ? mark.length
              : 0;
      content =
          language
              .family()
              .prepare(file, Arrays.copyOfRange(content, start, content.length), source);
    }
    return new StagedFile(file, content, kind, unit, null);
  }

  public String text() {
    return new String(content, UTF_8);
  }
}
