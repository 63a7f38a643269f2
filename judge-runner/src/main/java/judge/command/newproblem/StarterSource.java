package judge.command.newproblem;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import judge.command.config.Config;
import judge.engine.compile.language.Family;
import judge.engine.compile.language.JavaOutline;
import judge.engine.compile.language.Language;
import judge.engine.compile.language.Languages;
import judge.model.problem.SourceRules;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import judge.support.files.FileNames;
import judge.support.files.TextFiles;
import judge.support.text.SafeText;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** The source that a new problem's solution starts from, under the name that it gets there. */
public record StarterSource(String name, byte[] content) {

  private static final String DEFAULT_LANGUAGE = "java";

  // Each reads two numbers and prints their sum.
  private static final Map<String, String> SHIPPED =
      Map.of(
          "java",
          "Main.java",
          "c",
          "main.c",
          "cpp",
          "main.cpp",
          "python",
          "main.py",
          "pypy",
          "main.py",
          "go",
          "main.go",
          "csharp",
          "main.cs");

  private static final Map<String, String> SHEBANGS = Map.of("pypy", "#!/usr/bin/env pypy3\n");

  /** The starter that the options ask for, where config.yaml fills in what they leave out. */
  public static StarterSource choose(
      @Nullable String language, @Nullable Path template, Environment environment) {
    if (template != null && language != null) {
      throw new BadInputException("give either --language or --template, not both");
    }
    Languages languages = new Languages(environment);
    if (template != null) {
      return copyOf(template, languages);
    }
    Config config = new Config(environment);
    Optional<Language> wanted;
    try {
      wanted =
          language == null
              ? config.language(id -> named(id, languages))
              : Optional.of(named(language, languages));
    } catch (IllegalArgumentException e) {
      throw new BadInputException("--language: " + e.getMessage());
    }
    return config
        .template()
        .filter(
            file ->
                wanted.isEmpty() || wanted.get().extensions().contains(FileNames.extension(file)))
        .map(file -> copyOf(file, languages))
        .orElseGet(() -> shipped(wanted.map(Language::id).orElse(DEFAULT_LANGUAGE)));
  }

  private static Language named(String id, Languages languages) {
    return languages
        .named(id.strip().toLowerCase(Locale.ROOT))
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "'" + id + "' is not one of " + String.join(", ", languages.ids())));
  }

  private static StarterSource shipped(String language) {
    String name = SHIPPED.get(language);
    if (name == null) {
      throw new BadInputException(
          "no starting source ships for " + language + "; give your own with --template SOURCE");
    }
    String shebang = SHEBANGS.getOrDefault(language, "");
    return new StarterSource(
        name, (shebang + TextFiles.resource("/judge/newproblem/" + name + ".txt")).getBytes(UTF_8));
  }

  private static StarterSource copyOf(Path template, Languages languages) {
    Language language =
        languages
            .of(template)
            .orElseThrow(
                () ->
                    new BadInputException(
                        template, "is not a source in a language that the judge knows"));
    byte[] content = TextFiles.bytes(template, Units.MIB);
    return language.family().platform() == Family.Platform.JVM
        ? ofJava(FileNames.stem(template), content)
        : new StarterSource("main." + FileNames.extension(template), content);
  }

  /** A Java file is named after its public class, so one named after the template becomes Main. */
  private static StarterSource ofJava(String templateName, byte[] content) {
    // Latin-1 keeps every byte, whatever the file's character set is.
    String text = new String(content, ISO_8859_1);
    String publicClass = Objects.requireNonNullElse(JavaOutline.of(text).publicType(), "Main");
    if (publicClass.equals(templateName) && !Pattern.compile("\\bMain\\b").matcher(text).find()) {
      return new StarterSource(
          "Main.java", text.replaceAll("\\b" + publicClass + "\\b", "Main").getBytes(ISO_8859_1));
    }
    return new StarterSource(publicClass + ".java", content);
  }

  /**
   * The same with {{problem}} and {{url}} filled in, less the signs that could end a comment or a
   * string.
   */
  StarterSource naming(String problem, String url) {
    UnaryOperator<String> safe =
        text ->
            new String(
                SafeText.line(text).replaceAll("[\\\\\"'`]|\\*(?=/)", "").getBytes(UTF_8),
                ISO_8859_1);
    return new StarterSource(
        name,
        SourceRules.fill(
                new String(content, ISO_8859_1),
                Map.of("problem", safe.apply(problem), "url", safe.apply(url)))
            .getBytes(ISO_8859_1));
  }
}
