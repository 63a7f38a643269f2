package judge.command.export;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.format.FolderEntries;
import judge.support.files.FileNames;
import judge.support.files.Folders;

/** Writes a problem's statement under the names that Kattis and DOMjudge look for. */
record IcpcStatement(PackageWriter files) {
  private static final String FOLDER = "problem_statement/";

  void write() {
    Path statement = files.problem.statement();
    for (Path file :
        statement == null ? List.<Path>of() : Folders.list(statement.resolveSibling(""))) {
      String extension = FileNames.extension(file).toLowerCase(Locale.ROOT);
      boolean same =
          file.equals(statement)
              || (extension.equals("pdf")
                  && FileNames.stem(file).equals(FileNames.stem(requireNonNull(statement))));
      if (same) {
        files.copy(
            file,
            FOLDER
                + (extension.equals("tex")
                    ? "problem.en.tex"
                    : extension.matches("pdf|html") ? "problem." + extension : "problem.txt"),
            /* raw= */ true);
      } else if (isUsedBy(requireNonNull(statement), file)) {
        files.copy(file, FOLDER + FileNames.base(file), /* raw= */ true);
      }
    }
    if (Stream.of("pdf", "html", "txt").noneMatch(type -> files.has(FOLDER + "problem." + type))) {
      files.notes.add("DOMjudge shows no statement, since it takes only PDF, HTML or plain text");
    }
    if (!files.has(FOLDER + "problem.en.tex")) {
      String title =
          files.problem.title().replaceAll("[\\\\^~]", " ").replaceAll("[#$%&_{}]", "\\\\$0");
      files.write(
          FOLDER + "problem.en.tex",
          "\\problemname{" + title + "}\n\nThis package has no statement yet.\n");
      files.notes.add(
          "Kattis needs a statement in LaTeX, so "
              + FOLDER
              + "problem.en.tex holds only the title; put yours there");
    }
  }

  /** Whether LaTeX would read it, as a picture or a part of the text. */
  private static boolean isUsedBy(Path statement, Path file) {
    String name =
        Pattern.quote(FileNames.stem(file))
            + "(\\."
            + Pattern.quote(FileNames.extension(file))
            + ")?";
    return FileNames.hasExtension(statement, "tex")
        && Files.isRegularFile(file)
        && FileNames.extension(file).matches("(?i)tex|pdf|png|jpe?g|svg|eps")
        && Pattern.compile("\\\\(input|include|illustration).*\\{(\\./)?" + name + "}")
            .matcher(FolderEntries.head(statement))
            .find();
  }
}
