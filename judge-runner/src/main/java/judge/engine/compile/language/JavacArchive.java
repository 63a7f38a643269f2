package judge.engine.compile.language;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import judge.engine.cache.Cache;
import judge.engine.compile.Compilation;
import judge.engine.compile.CompileCommand;
import judge.engine.compile.Compiler;
import judge.support.files.AtomicFile;
import judge.support.files.Folders;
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

  /**
   * The archive, unless this JDK cannot make one. A JVM ignores an archive that does not fit it.
   */
  static Optional<Path> of(Compilation compilation) {
    Cache cache = compilation.cache();
    Compiler compiler = compilation.compiler().unhurried();
    CompileCommand command = CompileCommand.of(compiler.language());
    if (cache.bound() < MIN_CACHE || !PrecompiledHeader.isSecondToWant(compilation, command)) {
      return Optional.empty();
    }
    Cache.Entry entry =
        cache.get(
            compiler.toolchain().key().add("archive " + command.words()),
            folder -> {
              // What javac loads for this program is what goes into the archive.
              AtomicFile.write(
                  folder.resolve(SAMPLE), TextFiles.resource("/judge/compile/Main.java.txt"));
              compiler.run(
                  command.plus(List.of("-verbose", "-J-XX:ArchiveClassesAtExit=" + ARCHIVE)),
                  folder,
                  "",
                  List.of(SAMPLE));
              Folders.open(folder, /* write= */ false);
              return "";
            });
    return Optional.of(entry.folder().resolve(ARCHIVE)).filter(Files::isRegularFile);
  }

  public static List<String> flags(Path archive) {
    return List.of("-J-XX:SharedArchiveFile=" + archive, "-J-Xlog:disable");
  }
}
