package judge.cli.option;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import judge.command.config.Config;
import judge.engine.compile.CompileCommand;
import judge.model.problem.BuildOptions;
import judge.model.problem.Solution;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import judge.support.text.ShellWords;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say how a solution is built. */
public final class BuildFlags {
  @Option(
      names = "--debug",
      description =
          "Build with sanitizers, assertions, warnings and -DLOCAL. A finding fails the case.")
  private boolean debug;

  @Option(
      names = "--flags",
      paramLabel = "TEXT",
      description =
          "More words for the compiler, as in --flags '-Wall -DFAST'. May be repeated. Default: config.yaml's.")
  private List<String> flags = new ArrayList<>();

  @Option(
      names = "--language",
      paramLabel = "ID",
      description = "The source's language, such as pypy. Default: by its extension.")
  private @Nullable String language;

  @Mixin private BuildEncoding encoding = new BuildEncoding();

  boolean debug() {
    return debug;
  }

  Charset encoding() {
    return encoding.charset();
  }

  /** The solution, to be built as these options say. */
  public Solution apply(Solution solution, Environment environment) {
    if (solution.source() == null && (debug || !flags.isEmpty())) {
      throw new BadInputException(
          (debug ? "--debug" : "--flags")
              + " needs a source to build, and -c gives a ready command");
    }
    BuildOptions options =
        solution
            .options()
            .withFlags(
                flags.isEmpty() && solution.source() != null && language == null
                    ? new Config(environment).flags(solution.source())
                    : words().stream()
                        .map(flag -> CompileCommand.withFullPaths(flag, environment.folder()))
                        .toList())
            .withEncoding(encoding());
    if (language != null) {
      options = options.withLanguage(language.toLowerCase(Locale.ROOT));
    }
    return solution.withOptions(debug ? options.with(BuildOptions.Mode.DEBUG) : options);
  }

  private List<String> words() {
    try {
      return flags.stream().flatMap(text -> ShellWords.split(text).stream()).toList();
    } catch (IllegalArgumentException e) {
      throw new BadInputException("--flags: " + e.getMessage());
    }
  }
}
