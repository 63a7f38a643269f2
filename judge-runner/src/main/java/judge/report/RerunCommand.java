package judge.report;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import judge.engine.process.Executables;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.support.files.Environment;
import judge.support.files.FileNames;
import judge.support.text.Glob;
import judge.support.text.ShellWords;

/**
 * Writes the command that judges one case again.
 *
 * @param program the judge, as the user called it
 * @param flags the options that bear on a verdict
 */
public record RerunCommand(String program, List<String> flags, BooleanSupplier sandboxWorks) {
  public RerunCommand(String program, List<String> flags) {
    this(program, flags, () -> false);
  }

  /** The flag that makes --case take a name, not a pattern. */
  public static final String EXACT = "--exact";

  /** The judge, as the user called it. */
  public static String launcher(Environment environment) {
    String called = environment.variable("JUDGE_COMMAND").orElse("judge");
    // A shell hands over the full path of what it found on PATH.
    File file = new File(called);
    return file.isAbsolute()
            && new Executables(environment).find(file.getName()).equals(Optional.of(file.toPath()))
        ? file.getName()
        : called;
  }

  /** An option with its value, as words that cannot be taken for two options. */
  public static List<String> option(String name, String value) {
    return value.startsWith("-") ? List.of(name + "=" + value) : List.of(name, value);
  }

  /** The same with an option that the command implied, unless the user typed it. */
  public RerunCommand with(String option, String... values) {
    if (flags.stream().anyMatch(flag -> flag.equals(option) || flag.startsWith(option + "="))) {
      return this;
    }
    List<String> more = new ArrayList<>(flags);
    more.add(option);
    more.addAll(List.of(values));
    return new RerunCommand(program, more, sandboxWorks);
  }

  /** The command that runs this case and no other. */
  public String of(Problem problem, Solution solution, String caseName) {
    List<String> selection = new ArrayList<>(option("--case", caseName));
    String asGroup = caseName + "/";
    if (flags.contains(EXACT)
        || !Glob.isLiteral(caseName)
        || problem.cases().stream().anyMatch(other -> other.name().startsWith(asGroup))) {
      selection.add(EXACT);
    }
    return of("run", problem, solution, selection);
  }

  /** A command on the problem and solution, with the words that choose its cases. */
  public String of(String command, Problem problem, Solution solution, List<String> selection) {
    List<String> words =
        new ArrayList<>(List.of(program, command, FileNames.argument(problem.location())));
    Path source = solution.source();
    if (source == null) {
      words.addAll(option("-c", solution.label()));
    } else {
      // What lies in a zip is found by its name there.
      boolean inZip = problem.isZipped() && source.startsWith(problem.folder());
      words.addAll(
          option(
              "-s",
              inZip ? problem.folder().relativize(source).toString() : FileNames.argument(source)));
    }
    words.addAll(selection);
    flags.stream().filter(flag -> !flag.equals(EXACT)).forEach(words::add);
    // Named with -s, a package's solution would run as the user.
    if (problem.confinement() != null
        && !solution.named()
        && !problem.isZipped()
        && sandboxWorks.getAsBoolean()
        && flags.stream().noneMatch(flag -> flag.endsWith("-sandbox"))) {
      words.add("--sandbox");
    }
    return ShellWords.joinVisibly(words);
  }
}
