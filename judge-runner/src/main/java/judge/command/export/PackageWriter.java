package judge.command.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;
import judge.engine.compile.Source;
import judge.engine.judging.Session;
import judge.model.problem.BuildOptions;
import judge.model.problem.Case;
import judge.model.problem.CaseRules;
import judge.model.problem.JurySolution;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.support.files.AtomicFile;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.LfStream;
import judge.support.files.TextFiles;

/** Copies a problem's cases and programs into the folder of an export. */
final class PackageWriter {
  final Problem problem;
  final Path root;
  final Set<String> notes = new LinkedHashSet<>();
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
    requireAnswer(made);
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

  ProgramFiles tool(Path tool) {
    return program(Source.ofTool(problem, tool), /* withAdded= */ false);
  }

  ProgramFiles solution(JurySolution listed, boolean withAdded) {
    return program(Source.ofSolution(problem, Solution.of(problem, listed)), withAdded);
  }

  private ProgramFiles program(Source source, boolean withAdded) {
    refuse(
        !source.options().linked().isEmpty(),
        "a program that is linked with other sources, " + FileNames.base(source.path()));
    return new ProgramFiles(session, source, withAdded);
  }

  /** What the problem adds to each solution in a grader's language. */
  ProgramFiles grader(Path grader) {
    return program(
        new Source(
            grader,
            BuildOptions.DEFAULT,
            Source.Role.JURY_SOLUTION,
            problem,
            problem.brings(grader)),
        /* withAdded= */ true);
  }

  void copy(ProgramFiles program, String folder) {
    program.texts.forEach(
        (name, text) -> {
          writeBytes(folder + "/" + name, text);
          root.resolve(folder)
              .resolve(name)
              .toFile()
              .setExecutable(program.isExecutable(name), /* ownerOnly= */ false);
        });
  }

  /** Writes each character as one byte. */
  void writeBytes(String name, String text) {
    AtomicFile.write(root.resolve(name), text.getBytes(ISO_8859_1));
  }

  boolean has(String name) {
    return Files.exists(root.resolve(name));
  }

  /**
   * Whether a file may be taken along, and is no package's link to something else of the user's.
   */
  boolean isProblemsOwn(Path file) {
    return problem.confinement() == null || problem.confinement().allows(file);
  }

  void requireAnswer(Case testCase) {
    if (problem.lacksAnswer(testCase)) {
      throw new BadInputException(
          problem.location(),
          "the case " + testCase.name() + " has no answer, so nothing was written");
    }
  }
}
