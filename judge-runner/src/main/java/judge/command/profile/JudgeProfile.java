package judge.command.profile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import judge.model.problem.BuildOverrides;
import judge.model.problem.Problem;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import judge.support.files.TextFiles;
import judge.support.files.YamlNode;
import judge.support.text.SafeText;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * How one real judge builds and runs sources.
 *
 * @param chosenJavaLevel takes the place of the judge's own; null for none
 */
public record JudgeProfile(JudgeSettings settings, @Nullable Integer chosenJavaLevel) {
  private static final int DEFAULT_JAVA_LEVEL = 8;

  public JudgeProfile(JudgeSettings settings) {
    this(settings, null);
  }

  public String name() {
    return settings.name();
  }

  public int javaLevel() {
    return chosenJavaLevel != null
        ? chosenJavaLevel
        : settings.get("java").parse(JudgeProfile::parseJavaLevel, DEFAULT_JAVA_LEVEL);
  }

  /** Reads a level as 8 or as 1.8. */
  public static int parseJavaLevel(String text) {
    if (!text.strip().matches("(1\\.)?[5-9]|[1-9][0-9]")) {
      throw new IllegalArgumentException(
          "'" + text + "' is not a Java level; write 5 or later, as in 8 or 17");
    }
    return Integer.parseInt(text.strip().replace("1.", ""));
  }

  /** As in "3.5". */
  public Optional<String> pythonVersion() {
    return matching(
        settings.get("python"), "3\\.([4-9]|[1-9]\\d)", "a version of Python such as 3.8");
  }

  /** Each is NAME or NAME=VALUE. A judge that does not say defines ONLINE_JUDGE, as most do. */
  private List<String> macros() {
    YamlNode macros = settings.get("macros");
    if (!macros.present()) {
      return List.of("ONLINE_JUDGE");
    }
    return macros.each().stream()
        .flatMap(macro -> matching(macro, "[A-Za-z_]\\w*(=.*)?", "NAME or NAME=VALUE").stream())
        .toList();
  }

  public Set<String> macroNames() {
    return macros().stream()
        .map(macro -> macro.replaceFirst("=.*", ""))
        .collect(Collectors.toSet());
  }

  /** The judge with its name for a language, as in "uva, C++11 (GCC 5.3.0)". */
  public String describe(String extension) {
    YamlNode id = settings.language(extension);
    return id.present() ? name() + ", " + settings.languageName(id.text()) : name();
  }

  /** The same problem, with solutions built and run as this judge does. */
  public Problem applyTo(Problem problem) {
    Map<String, BuildOverrides> all = limits();
    Optional<String> c =
        matching(settings.get("c"), "(c|gnu)\\d\\w", "a standard such as c99 or gnu17");
    Optional<String> cpp =
        matching(settings.get("cpp"), "(c|gnu)\\+\\+\\d\\w", "a standard such as c++11 or gnu++20");
    all.put("c", compiled("c", c, List.of()));
    all.put("cpp", compiled("cpp", cpp, newerSyntaxAsErrors()));
    all.computeIfPresent("kt", (key, jvm) -> jvm.withMacros(macros()));
    all.computeIfPresent(
        "java", (key, jvm) -> jvm.withMacros(macros()).withStandard(Integer.toString(javaLevel())));
    all.computeIfPresent(
        "py",
        (key, python) ->
            python
                .withStandard(pythonVersion().orElse(null))
                .withRuntime(settings.get("pypy").flag(false) ? "pypy" : null));
    return problem.withAs(name()).withSources(problem.sources().withJudge(all));
  }

  /** The stack and heap that each language gets there, by its usual extension. */
  private Map<String, BuildOverrides> limits() {
    BuildOverrides linked = BuildOverrides.NONE.withStack(stack("stack"));
    BuildOverrides jvm =
        BuildOverrides.NONE
            .withStack(stack("java-stack"))
            .withHeapReserve(settings.get("java-heap-reserve").parse(Units::parseSize, 0L));
    // A size is given to the linker, while no limit at all holds for an interpreter too.
    BuildOverrides script =
        linked.stack() == BuildOverrides.STACK_AS_MEMORY ? linked : BuildOverrides.NONE;
    return new HashMap<>(
        Map.of("c", linked, "cpp", linked, "rs", linked, "java", jvm, "kt", jvm, "py", script));
  }

  /** Applies the named judge's profile; with null, the problem stays as it is. */
  public static Problem apply(@Nullable String judge, Problem problem, Environment environment) {
    return judge == null
        ? problem
        : new JudgeProfile(JudgeSettings.load(judge, environment)).applyTo(problem);
  }

  /**
   * Applies the profile that the problem's own settings name. If they only say to which one judge
   * it is submitted, solutions are built as usual but get that judge's limits.
   */
  public static Problem applyOwn(Problem problem, Environment environment) {
    if (problem.as() == null && problem.submit().size() == 1) {
      return JudgeSettings.find(problem.submit().keySet().iterator().next(), environment)
          .map(
              site ->
                  problem.withSources(problem.sources().withJudge(new JudgeProfile(site).limits())))
          .orElse(problem);
    }
    try {
      return apply(problem.as(), problem, environment);
    } catch (BadInputException e) {
      throw new BadInputException(
          Objects.requireNonNullElse(problem.settingsFile(), problem.location()),
          "as: " + e.getMessage());
    }
  }

  private BuildOverrides compiled(
      String language, Optional<String> standard, List<String> ownFlags) {
    List<String> macros = new ArrayList<>(macros());
    List<String> flags = new ArrayList<>(ownFlags);
    flags.addAll(settings.get("flags").words());
    Map<String, String> linked = Map.of();
    if (onWindows()) {
      macros.add("__int64=long long");
      // Fortified calls would go past the functions that are linked in.
      flags.add("-U_FORTIFY_SOURCE");
      linked =
          Map.of(
              "msvcrt-formats." + language, TextFiles.resource("/judge/profile/msvcrt-formats.c"));
    }
    return new BuildOverrides(
        standard.orElse(null), macros, flags, linked, stack("stack"), null, 0, onWindows());
  }

  /** A new GCC only warns of a later standard's syntax, which an old one has never heard of. */
  private List<String> newerSyntaxAsErrors() {
    List<String> standards = List.of("98", "11", "14", "17", "20", "23");
    return matching(
            settings.get("newest-cpp"),
            String.join("|", standards),
            "the year of a C++ standard, such as 14")
        .stream()
        .flatMap(newest -> standards.stream().skip(standards.indexOf(newest) + 1L))
        .map(year -> "-Werror=c++" + year + "-extensions")
        .toList();
  }

  private boolean onWindows() {
    return settings.get("windows").flag(false);
  }

  /** The size under "stack" or "java-stack"; 0 if the judge does not say. */
  private long stack(String key) {
    Long size =
        settings
            .get(key)
            .optional(
                text ->
                    text.equalsIgnoreCase("unlimited")
                        ? BuildOverrides.STACK_AS_MEMORY
                        : Units.parseSize(text));
    return size == null ? 0 : size;
  }

  private static Optional<String> matching(YamlNode setting, String pattern, String expected) {
    if (setting.present() && !setting.text().matches(pattern)) {
      throw setting.error(
          "%s: '%s' is not %s"
              .formatted(setting.key(), SafeText.clip(setting.text(), 60), expected));
    }
    return Optional.ofNullable(setting.optional(text -> text));
  }
}
