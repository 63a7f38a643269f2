package judge.cli;

import java.nio.file.Path;
import java.util.Objects;
import judge.command.newproblem.StarterSource;
import judge.support.files.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose a new problem's first source. */
final class StarterOptions {
  @Option(
      names = {"-l", "--language"},
      paramLabel = "java",
      description = "The solution's language: java, cpp, c or python.")
  private StarterSource.@Nullable Language language;

  @Option(
      names = "--template",
      paramLabel = "SOURCE",
      description = "Start the solution as a copy of your own file.")
  private @Nullable Path template;

  StarterSource starter() {
    if (template != null && language != null) {
      throw new BadInputException("give either --language or --template, not both");
    }
    return template != null
        ? StarterSource.copyOf(template)
        : StarterSource.of(Objects.requireNonNullElse(language, StarterSource.Language.JAVA));
  }
}
