package judge.cli.option;

import java.nio.file.Path;
import judge.command.newproblem.StarterSource;
import judge.support.files.Environment;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose a new problem's first source. */
public final class StarterOptions {
  @Option(
      names = {"-l", "--language"},
      paramLabel = "ID",
      description =
          "The solution's language: java, cpp, c, python, pypy, go or csharp. Default: config.yaml's, or else java.")
  private @Nullable String language;

  @Option(
      names = "--template",
      paramLabel = "SOURCE",
      description = "Start the solution as a copy of your own file. Default: config.yaml's.")
  private @Nullable Path template;

  public StarterSource starter(Environment environment) {
    return StarterSource.choose(language, template, environment);
  }
}
