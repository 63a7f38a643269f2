package judge.command.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.compile.Program;
import judge.engine.compile.Source;
import judge.engine.compile.language.Language;
import judge.engine.judging.Session;
import judge.model.problem.Case;
import judge.model.problem.CaseRules;
import judge.model.problem.JurySolution;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.problem.SourceRules;
import judge.support.files.AtomicFile;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.LfStream;
import judge.support.files.TextFiles;
import judge.support.text.Units;

/** Copies a problem's cases and programs into the folder of an export. */
final class PackageWriter {
  final Problem problem;
  final Path root;
  private final Session session;

  PackageWriter(Session session, Problem problem, Path root) {
    this.session = session;
    this.problem = problem;
    this.root = root;
  }

  /** Refuses what the target has no way to say. */
  void refuse(boolean present, String what) {
    if (present) {
      throw new BadInputException(
          problem.location(),
          "has " + what + ", which this kind of export cannot express; nothing was written");
    }
  }

  /** The rules that all cases share. */
  CaseRules rules() {
    CaseRules first = problem.cases().get(0).rules();
    refuse(
        problem.cases().stream()
            .anyMatch(
                one ->
                    !one.rules().comparison().equals(first.comparison())
                        || !one.rules().checker().equals(first.checker())),
        "cases that are checked in different ways");
    refuse(
        problem.cases().stream().anyMatch(one -> !one.rules().solution().isEmpty()),
        "arguments for its solutions");
    return first;
  }

  /** Writes NAME.in and NAME.ans as programs see them here. */
  void copyCase(Case listed, String name) {
    Case made = problem.caseMaker().make(listed);
    refuse(problem.lacksAnswer(made), "the case " + made.name() + " with no answer");
    copy(made.input(), name + ".in", made.rules().raw());
    if (made.answer() == null) {
      write(name + ".ans", "");
    } else {
      copy(made.answer(), name + ".ans", made.rules().raw());
    }
  }

  void copy(Path file, String name, boolean raw) {
    AtomicFile.write(
        root.resolve(name),
        out -> {
          try (InputStream in =
              raw ? Files.newInputStream(file) : new LfStream(TextFiles.open(file))) {
            in.transferTo(out);
          }
        });
  }

  void write(String name, String text) {
    AtomicFile.write(root.resolve(name), text);
  }

  void writeScript(String name, String text) {
    write(name, text);
    root.resolve(name).toFile().setExecutable(true, /* ownerOnly= */ false);
  }

  Optional<Language> language(Path tool) {
    return session.builder().language(Source.ofTool(problem, tool));
  }

  /**
   * Copies a tool with all that it imports into a folder of its own, and returns the name of its
   * source.
   */
  String copyTool(Path tool, String folder) {
    return copyProgram(Source.ofTool(problem, tool), folder + "/" + FileNames.base(tool), folder);
  }

  /** A solution of one file keeps its name, and one of several becomes a folder of that name. */
  String copySolution(JurySolution listed, String folder) {
    String name = folder + "/" + FileNames.base(listed.source());
    for (int i = 2;
        Files.exists(root.resolve(name)) || Files.exists(root.resolve(name + ".d"));
        i++) {
      name = folder + "/" + i + "-" + FileNames.base(listed.source());
    }
    Source source = Source.ofSolution(problem, Solution.of(problem, listed));
    if (Files.isDirectory(listed.source()) || imports(source).isEmpty()) {
      copyProgram(source, name, folder);
      return name;
    }
    copyProgram(source, name + ".d/" + FileNames.base(listed.source()), name + ".d");
    return name + ".d";
  }

  private List<Path> imports(Source source) {
    Set<Path> added =
        Stream.concat(
                source.rules().solutions().graders().stream(),
                source.rules().solutions().includes().values().stream().flatMap(List::stream))
            .map(Folders::real)
            .collect(Collectors.toSet());
    return session.builder().imports(source).stream()
        .map(Folders::real)
        .filter(
            file ->
                added.stream().noneMatch(file::startsWith)
                    && !file.startsWith(Folders.real(source.path())))
        .toList();
  }

  private String copyProgram(Source source, String name, String folder) {
    Path path = Folders.real(source.path());
    boolean whole = Files.isDirectory(path);
    Path home = whole ? path : requireNonNull(path.getParent());
    String place = whole ? name : folder;
    refuse(
        !source.options().linked().isEmpty(),
        "a program that is linked with other sources, " + FileNames.base(path));
    for (Path file : whole ? Folders.filesUnder(path) : List.of(path)) {
      copySource(file, whole ? place + "/" + FileNames.slashed(home.relativize(file)) : name);
    }
    for (Path file : imports(source)) {
      copySource(
          file,
          place
              + "/"
              + (file.startsWith(home)
                  ? FileNames.slashed(home.relativize(file))
                  : FileNames.base(file)));
    }
    if (source.isTool()) {
      source.generatedHeaders().forEach((header, text) -> write(place + "/" + header, text));
    }
    return name;
  }

  /** What lay above a source now lies beside it. */
  private void copySource(Path file, String name) {
    String text =
        SourceRules.fill(
            new String(TextFiles.bytes(file, 64 * Units.MIB), ISO_8859_1),
            problem.sources().own().constants());
    AtomicFile.write(
        root.resolve(name),
        text.replaceAll("(?m)^(#\\s*include\\s*\")\\.\\./(?:[^\"\n]*/)?", "$1")
            .getBytes(ISO_8859_1));
    root.resolve(name).toFile().setExecutable(Files.isExecutable(file), /* ownerOnly= */ false);
  }

  Program build(Path tool) {
    return session.builder().build(Source.ofTool(problem, tool));
  }
}
