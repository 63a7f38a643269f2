package judge.engine.compile.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import judge.engine.compile.Source;
import judge.engine.compile.staging.ImportedNames;
import judge.engine.compile.staging.StagedFile;
import judge.support.files.FileNames;

/** Languages whose runtime runs the source itself, so that compiling only checks the syntax. */
class ScriptFamily extends Family {
  @Override
  public List<String> withFlags(List<String> words, List<String> flags) {
    return words;
  }

  /** A shell would take each CR for part of a word. */
  @Override
  public byte[] prepare(Path file, byte[] content, Source source) {
    return withLf(content);
  }

  static byte[] withLf(byte[] script) {
    return new String(script, ISO_8859_1).replace("\r\n", "\n").getBytes(ISO_8859_1);
  }

  /** A script may add any folder that it quotes to its own search path. */
  @Override
  public List<Path> importRoots(StagedFile file, Path folder, ImportedNames names) {
    return names.folders();
  }

  /** A script that prefers a local input.txt to standard input would not read its case. */
  @Override
  public boolean importsData(Path file, Language language) {
    return FileNames.extension(file).isEmpty()
        ? language.imports().inWorkingFolder() && Files.isExecutable(file)
        : !FileNames.suggestsTest(file);
  }

  @Override
  public boolean readsDataAtRunTime() {
    return true;
  }
}
