package judge.engine.compile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.compile.language.Language;
import judge.engine.compile.language.Standards;
import judge.engine.compile.staging.SourceText;
import judge.engine.compile.staging.StagedFile;
import judge.engine.compile.staging.Workspace;
import judge.model.problem.BuildOptions;
import judge.support.files.FileNames;

/** Explains why a source did not compile, with the option that would cure it where one would. */
record CompileFailure(Source source, Workspace workspace, Path folder) {
  private static final Pattern MICROSOFT_TYPE = Pattern.compile("error: .*\\b__?int64\\b");

  /**
   * @param check checks the source's syntax under a standard of C or C++
   */
  RuntimeException explain(
      Compiler.Outcome outcome,
      Language language,
      CompileCommand command,
      Function<String, Compiler.Outcome> check) {
    List<Path> units =
        workspace.files().values().stream()
            .filter(file -> file.unit() && file.kind() == StagedFile.Kind.OWN)
            .flatMap(file -> Stream.ofNullable(file.origin()))
            .toList();
    if (units.size() > 1
        && source.isUsers()
        && Language.Signs.find(language.signs().severalMains(), outcome.text()).isPresent()) {
      return EntryPoint.ambiguous(source, units);
    }
    Optional<String> hint =
        outcome.limited() || language == Language.UNKNOWN
            ? Optional.empty()
            : olderJudge(outcome, language, command, check).or(this::encoding);
    return new CompileErrorException(
        "the compiler " + outcome.ending() + hint.map(text -> "; " + text).orElse(""),
        workspace.names(folder).translate(outcome.text()));
  }

  private Optional<String> olderJudge(
      Compiler.Outcome outcome,
      Language language,
      CompileCommand command,
      Function<String, Compiler.Outcome> check) {
    boolean chosen =
        source.overrides(language).standard() != null
            || source.options().flags().stream().anyMatch(flag -> flag.startsWith("-std="));
    if (language.family() != Language.Family.GCC
        || chosen
        || source.isTool()
        || source.options().has(BuildOptions.Mode.ALONE)) {
      return Optional.empty();
    } else if (MICROSOFT_TYPE.matcher(outcome.text()).find()) {
      return Optional.of("__int64 is known only to judges that run on Windows: try --as hdu");
    }
    return command
        .standard()
        .flatMap(used -> Standards.curing(used, outcome.text(), check))
        .map(
            older ->
                "it compiles under the older standard "
                    + older.replace("gnu", "C")
                    + ": try --flags=-std="
                    + older
                    + (older.equals("gnu++11")
                        ? ", or --as uva"
                        : ", or --as with an older judge"));
  }

  private Optional<String> encoding() {
    return workspace.files().values().stream()
        .filter(
            file ->
                file.origin() != null
                    && file.unit()
                    && !Arrays.equals(file.text().getBytes(UTF_8), file.content()))
        .findFirst()
        .map(
            file -> FileNames.shown(requireNonNull(file.origin())) + " " + SourceText.notIn(UTF_8));
  }
}
