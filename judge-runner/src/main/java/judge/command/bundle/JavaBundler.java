package judge.command.bundle;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.TypeElement;
import judge.support.files.TextFiles;

/** Takes Java sources through the steps of bundling: resolve, merge, check. */
final class JavaBundler {
  private JavaBundler() {}

  static Bundle bundle(List<Path> files, List<Path> sourcePath, SubmissionRules demands) {
    List<SourceFile> sources = files.stream().map(SourceFile::new).toList();
    try (Program program = new Program(sources, sourcePath, Program.NEWEST)) {
      requireCompiles(program, sourcePath);
      TypeElement entry = EntryClass.of(program, sources, demands.className());
      Merger merger = new Merger(program, entry, demands);
      MergedText merged = merger.merged();
      SourceFile entryFile = merger.files().get(0);
      // A source that fits keeps even its line ends.
      byte[] bytes =
          merged.text().equals(entryFile.text())
              ? TextFiles.bytes(entryFile.path(), SourceFile.MAX_BYTES)
              : merged.text().getBytes(US_ASCII);
      demands.checkSize("the bundle of " + entryFile.getName(), bytes.length);
      String fileName = demands.className() + ".java";
      check(new SourceFile(fileName, merged.text()), merger, merged, demands);
      List<String> notes = new ArrayList<>();
      merger.renamed().forEach(change -> notes.add("renamed " + change));
      if (demands.java() > Program.NEWEST) {
        notes.add("checked as Java " + Program.NEWEST + ", the newest that this JDK knows");
      }
      return new Bundle(
          fileName, bytes, merger.files().stream().map(SourceFile::path).toList(), notes);
    }
  }

  private static void requireCompiles(Program program, List<Path> sourcePath) {
    List<Fault> errors = program.analyze();
    if (!errors.isEmpty()) {
      boolean missing =
          errors.stream()
              .anyMatch(
                  e -> e.message().matches("(?s)cannot find symbol.*|package .* does not exist"));
      String hint =
          sourcePath.isEmpty()
              ? " (--source-path names the folder of a library)"
              : " (under --source-path, class a.b.C is looked for in a/b/C.java)";
      throw new BundleRejectedException(
          "the solution does not compile with JDK " + Program.NEWEST + (missing ? hint : "") + ":",
          errors);
    }
  }

  private static void check(
      SourceFile bundle, Merger merger, MergedText merged, SubmissionRules demands) {
    try (Program alone = new Program(List.of(bundle), List.of(), Program.NEWEST)) {
      refuse("the sources compile apart but not as one file:", merged.traced(alone.analyze()));
      refuse("the sources would behave otherwise in one package:", merger.changedMeanings(alone));
      refuse(
          "the solution does not compile as Java %s, the level for %s (--java N sets another):"
              .formatted(demands.java(), demands.judge()),
          merged.traced(LevelCheck.faults(alone, demands)));
    }
  }

  private static void refuse(String headline, List<Fault> faults) {
    if (!faults.isEmpty()) {
      throw new BundleRejectedException(headline, faults);
    }
  }
}
