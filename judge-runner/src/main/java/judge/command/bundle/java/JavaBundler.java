package judge.command.bundle.java;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import judge.command.bundle.Bundle;
import judge.command.bundle.BundleRejectedException;
import judge.command.bundle.BundleRequest;
import judge.command.bundle.SubmissionRules;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;

/** Takes Java sources through the steps of bundling: resolve, merge, check. */
public final class JavaBundler {
  private static final int MAX_FILES = 10_000;

  private JavaBundler() {}

  public static Bundle bundle(BundleRequest request) {
    SubmissionRules rules = request.rules();
    List<Path> sourcePath = request.sourcePath();
    boolean isFolder = Files.isDirectory(request.source());
    Charset encoding = request.encoding();
    List<SourceFile> sources =
        (isFolder ? filesIn(request.source()) : List.of(request.source()))
            .stream().map(file -> new SourceFile(file, encoding)).toList();
    try (JavaAnalysis compilation =
        new JavaAnalysis(
            sources,
            isFolder ? sourcePath : library(request, sources.get(0)),
            JavaAnalysis.NEWEST)) {
      requireCompiles(compilation, sourcePath);
      TypeElement entry = EntryClass.of(compilation, sources, request.source());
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

  /** A source in a/b with the package a.b has its neighbours under the folder that holds a. */
  private static List<Path> library(BundleRequest request, SourceFile source) {
    List<Path> roots = new ArrayList<>(request.searchPath());
    Matcher declared =
        Pattern.compile("(?m)^\\s*package\\s+(\\w+(?:\\.\\w+)*)\\s*;").matcher(source.text());
    if (declared.find()) {
      Path home = roots.get(0).normalize();
      Path inPackage = Path.of(declared.group(1).replace('.', '/'));
      if (home.endsWith(inPackage)) {
        roots.set(0, home.resolve(inPackage.relativize(Path.of(""))).normalize());
      }
    }
    return roots;
  }

  private static List<Path> filesIn(Path folder) {
    List<Path> files;
    try (Stream<Path> walk = Files.walk(folder.resolve("."))) {
      files = walk.limit(MAX_FILES + 1L).map(Path::normalize).toList();
    } catch (IOException e) {
      throw new BadInputException(folder, FileNames.reason(e));
    } catch (UncheckedIOException e) {
      throw new BadInputException(folder, FileNames.reason(Objects.requireNonNull(e.getCause())));
    }
    if (files.size() > MAX_FILES) {
      throw new BadInputException(
          folder, "holds more than " + MAX_FILES + " files; name the entry file");
    }
    List<Path> sources = files.stream().filter(SourcePath::holdsClass).sorted().toList();
    if (sources.isEmpty()) {
      throw new BadInputException(
          folder, "holds no Java source; in other languages, name a single file");
    }
    return sources;
  }

  private static void requireCompiles(JavaAnalysis compilation, List<Path> sourcePath) {
    List<SourceError> errors = compilation.analyze();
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
          "the solution does not compile with JDK "
              + JavaAnalysis.NEWEST
              + (missing ? hint : "")
              + ":",
          errors);
    }
  }

  private static void check(
      SourceFile bundle, Merger merger, MergedText merged, SubmissionRules rules) {
    try (JavaAnalysis alone = new JavaAnalysis(List.of(bundle), List.of(), JavaAnalysis.NEWEST)) {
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
