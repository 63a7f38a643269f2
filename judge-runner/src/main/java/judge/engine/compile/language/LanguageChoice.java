package judge.engine.compile.language;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import judge.engine.compile.EntryPoint;
import judge.engine.compile.Source;
import judge.support.files.Folders;

/** Which language builds a source. */
public record LanguageChoice(Languages languages, Toolchains toolchains, Source source) {

  /** The language that it is written in, or the runtime for it that its judge prefers. */
  public Optional<Language> language() {
    String named = source.options().language();
    boolean typed = named != null && source.isUsers();
    return (named == null ? detect() : languages.named(named))
        .map(language -> typed ? language : preferred(language));
  }

  /** Says why {@link #language} found none. */
  public static String whyNone(Source source, Languages languages) {
    String named = source.options().language();
    return named == null
        ? "is in no language that the judge knows; 'judge doctor' lists them, and says where to add one"
        : "there is no language '" + named + "'; the ids are " + String.join(", ", languages.ids());
  }

  private Language preferred(Language language) {
    String runtime = source.overrides(language).runtime();
    if (runtime == null && source.rules().solutions().contestRuntimes()) {
      runtime =
          languages
              .named(language.inPackages())
              .filter(other -> answersToSameCodes(other, language))
              .map(Language::id)
              .orElse(null);
    }
    // The last are other runtimes for the same code, as CPython is where PyPy is not installed.
    return Stream.of(
            Stream.ofNullable(runtime)
                .flatMap(id -> languages.named(id).stream())
                .filter(other -> !Collections.disjoint(other.codes(), language.codes())),
            Stream.of(language),
            language.codes().stream().flatMap(code -> languages.named(code).stream()))
        .flatMap(candidates -> candidates)
        .filter(candidate -> toolchains.of(candidate).isPresent())
        .findFirst()
        .orElse(language);
  }

  /** PyPy stands in for python3, but not for python3numpy. */
  private boolean answersToSameCodes(Language other, Language language) {
    String named = source.options().language();
    List<String> asked = named == null ? source.rules().solutions().languages() : List.of(named);
    return asked.stream().noneMatch(language.codes()::contains)
        || asked.stream().anyMatch(other.codes()::contains);
  }

  private Optional<Language> detect() {
    Path path = source.path();
    if (!Files.isDirectory(path)) {
      return ofFile(path);
    } else if (source.isTool() && BuildScriptFamily.recognises(path)) {
      return Optional.of(Language.UNKNOWN);
    }
    Map<String, Map<Path, Language>> byExtension = new TreeMap<>();
    for (Path file : Folders.filesUnder(path)) {
      ofFile(file)
          .ifPresent(
              language ->
                  byExtension
                      .computeIfAbsent(language.extension(), any -> new TreeMap<>())
                      .put(file, language));
    }
    return byExtension.isEmpty()
        ? Optional.empty()
        : Optional.of(ofMost(List.copyOf(byExtension.values())));
  }

  /** The language of the file called main, or else of most files. */
  private Language ofMost(List<Map<Path, Language>> groups) {
    List<Map<Path, Language>> withMain =
        groups.stream()
            .filter(group -> group.keySet().stream().anyMatch(EntryPoint::isCalledMain))
            .toList();
    List<Map<Path, Language>> eligible = withMain.isEmpty() ? groups : withMain;
    int most = eligible.stream().mapToInt(Map::size).max().orElse(0);
    List<Map<Path, Language>> best =
        eligible.stream().filter(group -> group.size() == most).toList();
    if (best.size() > 1 && source.isUsers()) {
      throw EntryPoint.ambiguous(
          source, best.stream().flatMap(group -> group.keySet().stream()).toList());
    }
    // A shebang in any file speaks for the whole program.
    return Collections.max(
        best.get(0).values(), Comparator.comparing(language -> language.shebang() != null));
  }

  private Optional<Language> ofFile(Path file) {
    return source.rules().own().hold(file) && Python2Detector.isPython2(file)
        ? languages.named("python2")
        : languages.of(file);
  }
}
