package judge.engine.compile.language;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import judge.engine.compile.Compilation;
import judge.engine.compile.CompileCommand;
import judge.support.files.TextFiles;
import judge.support.text.Units;

/**
 * Keeps javac's own classes in the JVM's shared-archive form, which halves its time on a small
 * source.
 */
public final class JavacArchive {
  private static final String ARCHIVE = "javac.jsa";
  private static final String SAMPLE = "Main.java";
  private static final long MIN_CACHE = 100 * Units.MIB;

  private JavacArchive() {}

  /** The archive, if one has been made. A JVM ignores an archive that does not fit it. */
  static Optional<Path> of(Compilation compilation) {
    if (compilation.cache().bound() < MIN_CACHE) {
      return Optional.empty();
    }
    // What javac loads for the sample is what goes into the archive.
    CompileCommand command =
        CompileCommand.of(compilation.compiler().language())
            .plus(List.of("-verbose", "-J-XX:ArchiveClassesAtExit=new.jsa"));
    return BuildAid.find(
            compilation,
            "archive " + command.words(),
            new BuildAid.Recipe(
                Map.of(SAMPLE, TextFiles.resource("/judge/compile/Main.java.txt")),
                command,
                List.of(SAMPLE),
                "new.jsa",
                ARCHIVE,
                /* worthMakingNow= */ 8))
        .map(folder -> folder.resolve(ARCHIVE));
  }

  public static List<String> flags(Path archive) {
    return List.of("-J-XX:SharedArchiveFile=" + archive, "-J-Xlog:disable");
  }
}
