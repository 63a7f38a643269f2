package judge.cli;

import java.nio.file.Path;
import java.util.Objects;
import judge.author.Starter;
import judge.files.BadInput;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose a new problem's first source. */
final class StarterOptions {
  @Option(
      names = {"-l", "--language"},
      paramLabel = "java",
      description = "The solution's language: java, cpp, c or python.")
  private Starter.@Nullable Language language;

  @Option(
      names = "--template",
      paramLabel = "SOURCE",
      description = "Start the solution as a copy of your own file.")
  private @Nullable Path template;

  Starter starter() {
    if (template != null && language != null) {
      throw new BadInput("give either --language or --template, not both");
    }
    return template != null
        ? Starter.copyOf(template)
        : Starter.of(Objects.requireNonNullElse(language, Starter.Language.JAVA));
  }
}
