package judge.engine.compile.staging;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import judge.engine.compile.Source;
import judge.engine.compile.language.Language;
import judge.support.files.FileNames;
import judge.support.files.TextFiles;
import judge.support.files.YamlText;

/** The files that the judge adds to a build, by their names in its folder. */
public final class GeneratedFiles {
  public static final String FOLDER = "judge-generated";

  /** Goes on the include path if a header was generated. */
  static final String INCLUDE_FOLDER = FOLDER + "/include";

  private GeneratedFiles() {}

  /**
   * @param home the name of the source's own folder
   * @param named whether some source names a file
   */
  static Map<String, StagedFile> of(
      Source source, Language language, String home, Predicate<String> named) {
    Map<String, StagedFile> files = new HashMap<>();
    source
        .overrides(language)
        .linked()
        .forEach(
            (name, text) ->
                files.put(FOLDER + "/" + name, StagedFile.generated(text, /* unit= */ true)));
    if (!language.linked().isEmpty() && language.compile().contains("{sources}")) {
      files.put(
          FileNames.slashed(Path.of(home, "judge_limits." + language.extension()).normalize()),
          StagedFile.generated(
              TextFiles.resource("/judge/compile/" + language.linked()), /* unit= */ true));
    }
    language
        .family()
        .generatedFiles(source, language, named)
        .forEach(
            (name, text) ->
                files.put(FOLDER + "/" + name, StagedFile.generated(text, /* unit= */ false)));
    // A header is added only where it is named, so that problems can share a checker's build.
    source
        .generatedHeaders()
        .forEach(
            (name, text) -> {
              if (named.test(name)) {
                // The second copy makes a folder from which "../NAME" leads to the first.
                files.put(FOLDER + "/" + name, StagedFile.generated(text, /* unit= */ false));
                files.put(
                    INCLUDE_FOLDER + "/" + name,
                    StagedFile.generated("#include \"../" + name + "\"\n", /* unit= */ false));
              }
            });
    return files;
  }

  /** The Python program that starts a grader with a solution, given the names of their files. */
  public static String graderLauncher(String grader, String solution) {
    return TextFiles.resource("/judge/compile/start_grader.py")
        .replace("\"{grader}\"", YamlText.quoted(grader))
        .replace("\"{solution}\"", YamlText.quoted(solution));
  }
}
