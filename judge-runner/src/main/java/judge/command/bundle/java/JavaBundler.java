package judge.command.bundle.java;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.TypeElement;
import judge.command.bundle.Bundle;
import judge.command.bundle.BundleRejectedException;
import judge.command.bundle.BundleRequest;
import judge.command.bundle.SubmissionRules;
import judge.engine.compile.Program;
import judge.support.files.FileNames;

/** Takes Java sources through the steps of bundling: resolve, merge, check. */
public final class JavaBundler {

  private JavaBundler() {}

  public static Bundle bundle(BundleRequest request, Program program) {
    SubmissionRules rules = request.rules();
    List<SourceFile> sources =
        program.files().stream()
            .filter(
                file ->
                    FileNames.hasExtension(file, "java")
                        ? !FileNames.stem(file).endsWith("-info")
                        : file.equals(request.source()))
            .map(file -> new SourceFile(file, request.encoding()))
            .toList();
    try (JavaAnalysis compilation = new JavaAnalysis(sources, JavaAnalysis.NEWEST)) {
      refuse(
          "the solution does not compile with JDK " + JavaAnalysis.NEWEST + ":",
          compilation.analyze());
      TypeElement entry =
          compilation.units().stream()
              .filter(unit -> compilation.file(unit).path().equals(request.source()))
              .flatMap(unit -> compilation.classes(unit).stream())
              .filter(
                  type ->
                      type.toString().equals(program.entryPoint()) || compilation.isImplicit(type))
              .findFirst()
              .orElseThrow(
                  () ->
                      new BundleRejectedException(
                          FileNames.shown(request.source())
                              + ": no top-level class has a main method"));
      Merger merger = new Merger(compilation, entry, rules);
      MergedText merged = merger.merged();
      SourceFile entryFile = merger.files().get(0);
      // A source that fits keeps even its line ends.
      byte[] bytes =
          merged.text().equals(entryFile.text())
              ? request.read(entryFile.path())
              : merged.text().getBytes(US_ASCII);
      rules.checkSize("the bundle of " + entryFile.getName(), bytes.length);
      String fileName = rules.className() + ".java";
      check(new SourceFile(fileName, merged.text()), merger, merged, rules);
      List<String> notes = new ArrayList<>();
      merger.renamed().forEach(change -> notes.add("renamed " + change));
      if (rules.java() > JavaAnalysis.NEWEST) {
        notes.add("checked as Java " + JavaAnalysis.NEWEST + ", the newest that this JDK knows");
      }
      return new Bundle(
          fileName, bytes, merger.files().stream().map(SourceFile::path).toList(), notes);
    }
  }

  private static void check(
      SourceFile bundle, Merger merger, MergedText merged, SubmissionRules rules) {
    try (JavaAnalysis alone = new JavaAnalysis(List.of(bundle), JavaAnalysis.NEWEST)) {
      refuse("the sources compile apart but not as one file:", merged.inSources(alone.analyze()));
      refuse("the sources would behave otherwise in one package:", merger.changedMeanings(alone));
      refuse(
          "the solution does not compile as Java %s, the level for %s (--java N sets another):"
              .formatted(rules.java(), rules.judge()),
          merged.inSources(LevelCheck.errors(alone, rules)));
    }
  }

  private static void refuse(String headline, List<SourceError> errors) {
    if (!errors.isEmpty()) {
      throw new BundleRejectedException(headline, errors);
    }
  }
}
