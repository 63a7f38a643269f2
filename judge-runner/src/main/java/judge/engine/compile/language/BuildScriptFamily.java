package judge.engine.compile.language;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import judge.engine.compile.Compilation;
import judge.engine.compile.CompileErrorException;
import judge.engine.compile.Compiler;
import judge.engine.compile.EntryPoint;
import judge.engine.compile.Source;
import judge.engine.compile.staging.Staging;
import judge.engine.compile.staging.Workspace;
import judge.support.files.FileNames;
import judge.support.files.Folders;

/** A tool's folder that has a script named build, one named run, or both. */
final class BuildScriptFamily extends Family {
  static boolean recognises(Path folder) {
    return Files.isRegularFile(folder.resolve("build"))
        || Files.isRegularFile(folder.resolve("run"));
  }

  @Override
  public byte[] prepare(Path file, byte[] content, Source source) {
    boolean script = content.length > 2 && content[0] == '#' && content[1] == '!';
    return script || FileNames.hasExtension(file, "sh") ? ScriptFamily.withLf(content) : content;
  }

  @Override
  public List<Language> languagesUsed(Staging staging, Languages languages) {
    return staging.files().values().stream()
        .flatMap(file -> Stream.ofNullable(file.origin()))
        .flatMap(file -> languages.of(file).stream())
        .distinct()
        .toList();
  }

  @Override
  public EntryPoint compile(Compilation compilation) {
    Path folder = compilation.folder();
    Path script = folder.resolve("build");
    Compiler.Outcome outcome =
        Files.exists(script)
            ? compilation.compiler().run(List.of(script.toString()), folder, Map.of(), List.of())
            : Compiler.Outcome.NOTHING_TO_DO;
    if (!outcome.succeeded()) {
      throw compilation.failure(outcome, Optional.empty());
    }
    removeLinksOut(folder, Folders.real(folder));
    if (!Files.isExecutable(folder.resolve("run"))
        && !folder.resolve("run").toFile().setExecutable(true)) {
      throw new CompileErrorException("its build script made no file named run", "");
    }
    return EntryPoint.NONE;
  }

  /**
   * The judge copies a build's files, and would follow a link that the script could not. Installed
   * programs are public.
   */
  private static void removeLinksOut(Path folder, Path build) {
    for (Path entry : Folders.list(folder)) {
      if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
        removeLinksOut(entry, build);
      } else if (!Folders.real(entry).startsWith(build)
          && !(Folders.real(entry).startsWith("/usr") && Files.isExecutable(entry))) {
        Folders.delete(entry);
      }
    }
  }

  @Override
  public List<String> runCommand(List<String> table, Path folder, Workspace workspace) {
    return List.of(folder.resolve("run").toString());
  }
}
