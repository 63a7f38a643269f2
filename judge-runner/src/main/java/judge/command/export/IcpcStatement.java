package judge.command.export;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.model.problem.Problem;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.Yaml;
import judge.support.files.YamlNode;
import judge.support.files.YamlText;

/** Writes what contestants read, under the names that Kattis and DOMjudge look for. */
record IcpcStatement(PackageWriter files) {
  private static final String FOLDER = "problem_statement/";

  void write() {
    Problem problem = files.problem;
    Path statement = problem.statement();
    StatementFiles parts = new StatementFiles(files);
    for (Path file :
        statement == null ? List.<Path>of() : Folders.list(statement.resolveSibling(""))) {
      String extension = FileNames.extension(file).toLowerCase(Locale.ROOT);
      if (FileNames.base(file).matches("problem\\.\\w\\w\\.tex")) {
        parts.copy(file, FOLDER, FileNames.base(file));
      } else if (file.equals(statement)
          || (extension.equals("pdf")
              && FileNames.stem(file).equals(FileNames.stem(requireNonNull(statement))))) {
        parts.copy(
            file,
            FOLDER,
            extension.equals("tex")
                ? "problem.en.tex"
                : extension.matches("pdf|html") ? "problem." + extension : "problem.txt");
      }
    }
    if (Stream.of("pdf", "html", "txt").noneMatch(type -> files.has(FOLDER + "problem." + type))) {
      files.notes.add("DOMjudge shows no statement, since it takes only PDF, HTML or plain text");
    }
    if (Folders.list(files.root.resolve(FOLDER)).stream()
        .noneMatch(file -> FileNames.hasExtension(file, "tex"))) {
      String title = problem.title().replaceAll("[\\\\^~]", " ").replaceAll("[#$%&_{}]", "\\\\$0");
      files.write(
          FOLDER + "problem.en.tex",
          "\\problemname{" + title + "}\n\nThis package has no statement yet.\n");
      files.notes.add(
          "Kattis needs a statement in its own style of LaTeX, so "
              + FOLDER
              + "problem.en.tex holds only the title; put yours there");
    }
    Folders.list(problem.folder().resolve("attachments")).stream()
        .filter(
            file ->
                Files.isRegularFile(file)
                    && files.isProblemsOwn(file)
                    && !FileNames.base(file).startsWith("."))
        .forEach(
            file ->
                files.copy(
                    file,
                    "attachments/" + IcpcNames.allowed(FileNames.base(file)),
                    /* raw= */ true));
    Folders.list(problem.folder().resolve("data/sample")).stream()
        .filter(file -> FileNames.hasExtension(file, "interaction") && files.isProblemsOwn(file))
        .forEach(
            file ->
                files.copy(
                    file,
                    "data/sample/" + sampleName(FileNames.stem(file)) + ".interaction",
                    /* raw= */ true));
  }

  /** A dialogue is shown in place of the sample that has its name. */
  private String sampleName(String stem) {
    return Folders.list(files.root.resolve("data/sample")).stream()
        .map(FileNames::stem)
        .filter(name -> name.matches("\\d+-" + Pattern.quote(stem)))
        .findFirst()
        .orElse(IcpcNames.allowed(stem));
  }

  /** The lines of problem.yaml that say whose the problem is, if it has such a file already. */
  String credits() {
    YamlNode yaml = Yaml.readIfPresent(files.problem.folder().resolve("problem.yaml"));
    YamlNode credits = yaml.get("credits");
    Map<String, String> lines = new LinkedHashMap<>();
    lines.put(
        "author",
        names(
            yaml.get("author").present()
                ? yaml.get("author")
                : credits.isMapping() ? credits.get("authors") : credits));
    Stream.of("source", "source_url", "rights_owner")
        .forEach(key -> lines.put(key, names(yaml.get(key))));
    lines.put("license", yaml.get("license").text(""));
    lines.values().removeIf(String::isEmpty);
    return lines.entrySet().stream()
        .map(line -> line.getKey() + ": " + YamlText.quoted(line.getValue()) + "\n")
        .collect(Collectors.joining());
  }

  private static String names(YamlNode node) {
    return node.each().stream()
        .map(one -> (one.isMapping() ? one.get("name") : one).text(""))
        .collect(Collectors.joining(", "));
  }
}
