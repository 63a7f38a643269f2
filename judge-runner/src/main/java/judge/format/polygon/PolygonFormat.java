package judge.format.polygon;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import judge.engine.compile.Source;
import judge.format.FolderEntries;
import judge.format.ProblemFormat;
import judge.model.problem.Problem;

/** A package of Codeforces' Polygon, with or without its generated tests and its answers. */
public final class PolygonFormat implements ProblemFormat {
  private static final String FILE = "problem.xml";
  // Not parsed here, so that a damaged file is reported and not taken for an unrelated one.
  private static final Pattern OWN_TEXT =
      Pattern.compile("<problem\\s[^<>]*\\bshort-name\\s*=|<judging[\\s>]");

  @Override
  public boolean recognises(Path folder) {
    // The folders count too, or a package with a damaged descriptor is judged on its loose tests.
    return OWN_TEXT.matcher(FolderEntries.head(descriptor(folder))).find()
        || (Files.isRegularFile(descriptor(folder))
            && Files.isDirectory(folder.resolve("files"))
            && Files.isDirectory(folder.resolve("tests")));
  }

  @Override
  public Optional<String> markerFile() {
    return Optional.of(FILE);
  }

  @Override
  public Problem load(Source source) {
    return new PolygonPackage(source, descriptor(source.folder())).problem();
  }

  /** The importer of the PCMS judge puts a problem.xml of its own in the place of Polygon's. */
  private static Path descriptor(Path folder) {
    Path kept = folder.resolve(FILE + ".polygon");
    return Files.isRegularFile(kept) ? kept : folder.resolve(FILE);
  }
}
