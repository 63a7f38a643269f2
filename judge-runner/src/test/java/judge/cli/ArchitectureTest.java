package judge.cli;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchRule;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import judge.engine.compile.language.Family;
import judge.engine.compile.language.Languages;
import judge.engine.process.ResourceLimits;
import judge.format.Formats;
import judge.format.ProblemFormat;
import judge.format.folder.FolderFormat;
import judge.model.problem.Limits;
import judge.support.files.AtomicFile;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.Invocation;
import judge.support.files.TextFiles;
import judge.support.text.Units;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each rule must hold for the harness, and must catch a class that is written to break it. */
class ArchitectureTest {
  private static final Path SOURCES = Path.of("src/main/java/judge");
  private static final Path BUILT = Path.of("target/classes");
  private static final JavaClasses CLASSES = new ClassFileImporter().importPath(BUILT);
  private static final List<String> LAYERS =
      List.of("cli", "command", "report", "format", "engine", "model", "support");

  /** Every format but the judge's own folder, which commands write. */
  private static final List<JavaClass> PACKAGE_FORMATS =
      CLASSES.get(ProblemFormat.class).getAllSubclasses().stream()
          .filter(format -> !format.isEquivalentTo(FolderFormat.class))
          .toList();

  /** The files that may name languages outside their families, since they choose none by it. */
  private static final Set<String> MAY_NAME_LANGUAGES =
      Set.of(
          // Finds the program python3 under its names on Windows.
          "engine/process/Executables.java");

  // Each line has a package, a class and what is in it.
  private static final String OFFENDERS =
      """
      model.problem UsesHigherLayer judge.cli.Judge higher;
      stray InNoLayer int field;
      engine.cache ClosesCycle judge.engine.compile.Builder builder;
      engine.process KnowsVerdicts judge.model.problem.Verdict verdict;
      command.run UsesHost judge.engine.host.HostedRunner runner;
      engine.check KnowsLimits judge.model.problem.Limits limits;
      command.run StartsProcess ProcessBuilder builder;
      command.run ReadsVariable String home = System.getenv("HOME");
      command.run ReadsVariables Object all = System.getenv();
      command.run HasMisnamedThrowable static class Failure extends RuntimeException {}
      engine.compile.language PublicFamily public static class Odd extends Family {}
      command.run KnowsFamily judge.engine.compile.language.PublicFamily.Odd family;
      command.run AsksPlatform judge.engine.compile.language.Family.Platform platform;
      command.run HidesSetting InheritableThreadLocal<String> setting;
      command.run Verdict int field;
      """;

  private static JavaClasses withOffenders;
  private static Languages languages;

  @BeforeAll
  static void compileOffenders(@TempDir Path folder) {
    List<String> lines = new ArrayList<>(OFFENDERS.lines().toList());
    for (JavaClass format : PACKAGE_FORMATS) {
      lines.add(
          "command.run Knows%s %s format;".formatted(format.getSimpleName(), format.getName()));
    }
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-proc:none",
                "-cp",
                System.getProperty("java.class.path"),
                "-d",
                folder.toString()));
    for (String line : lines) {
      String[] parts = line.split(" ", 3);
      Path source = folder.resolve(parts[1] + ".java");
      AtomicFile.write(
          source,
          "package judge.%s; public class %s { %s }".formatted(parts[0], parts[1], parts[2]));
      arguments.add(source.toString());
    }
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, arguments.toArray(String[]::new)))
        .isZero();
    withOffenders = new ClassFileImporter().importPaths(BUILT, folder);
    languages = new Languages(UserFolder.atHome(folder, Map.of()));
  }

  private static void holds(ArchRule rule, String... offenders) {
    rule.check(CLASSES);
    assertThat(String.join("\n", rule.evaluate(withOffenders).getFailureReport().getDetails()))
        .contains(offenders);
  }

  @Test
  void aLayerUsesOnlyThoseBelowIt() {
    var architecture = layeredArchitecture().consideringOnlyDependenciesInLayers();
    for (String layer : LAYERS) {
      architecture = architecture.layer(layer).definedBy("judge." + layer + "..");
    }
    architecture = architecture.whereLayer(LAYERS.get(0)).mayNotBeAccessedByAnyLayer();
    for (int i = 1; i < LAYERS.size(); i++) {
      architecture =
          architecture
              .whereLayer(LAYERS.get(i))
              .mayOnlyBeAccessedByLayers(LAYERS.subList(0, i).toArray(String[]::new));
    }
    holds(
        architecture.ensureAllClassesAreContainedInArchitecture(), "UsesHigherLayer", "InNoLayer");
  }

  @Test
  void thePackagesOfALayerHaveNoCycles() {
    for (String layer : LAYERS.subList(1, LAYERS.size())) {
      freeOfCycles(layer).check(CLASSES);
    }
    holds(freeOfCycles("engine"), "ClosesCycle");
  }

  private static ArchRule freeOfCycles(String layer) {
    return slices().matching("judge." + layer + ".(*)..").should().beFreeOfCycles();
  }

  @Test
  void onlyTheListOfFormatsKnowsAPackageFormat() {
    assertThat(PACKAGE_FORMATS)
        .extracting(JavaClass::getPackageName)
        .contains("judge.format.cms", "judge.format.tps");
    for (JavaClass format : PACKAGE_FORMATS) {
      String own = format.getPackageName() + "..";
      holds(
          noClasses()
              .that()
              .resideOutsideOfPackage(own)
              .and()
              .doNotBelongToAnyOf(Formats.class)
              .should()
              .dependOnClassesThat()
              .resideInAPackage(own),
          "Knows" + format.getSimpleName());
    }
  }

  @Test
  void theProcessLayerKnowsNoProblemsOrVerdicts() {
    holds(
        noClasses()
            .that()
            .resideInAPackage("judge.engine.process..")
            .should()
            .dependOnClassesThat()
            .resideInAPackage("judge.model.problem"),
        "KnowsVerdicts");
  }

  @Test
  void onlyStressTestingRunsProgramsInAHost() {
    holds(
        noClasses()
            .that()
            .resideOutsideOfPackages(
                "judge.command.stress..", "judge.engine.search..", "judge.engine.host..")
            .should()
            .dependOnClassesThat()
            .resideInAPackage("judge.engine.host.."),
        "UsesHost");
  }

  @Test
  void checkingKnowsNoLimits() {
    holds(
        noClasses()
            .that()
            .resideInAPackage("judge.engine.check")
            .should()
            .dependOnClassesThat()
            .belongToAnyOf(Limits.class, ResourceLimits.class),
        "KnowsLimits");
  }

  @Test
  void onlyCommonsExecStartsProcesses() {
    holds(
        noClasses().should().dependOnClassesThat().belongToAnyOf(ProcessBuilder.class),
        "StartsProcess");
  }

  @Test
  void onlyTheInvocationReadsTheEnvironment() {
    holds(
        noClasses()
            .that()
            .doNotBelongToAnyOf(Invocation.class)
            .should()
            .callMethod(System.class, "getenv")
            .orShould()
            .callMethod(System.class, "getenv", String.class),
        "ReadsVariable.",
        "ReadsVariables.");
  }

  @Test
  void exceptionsAreNamedAsSuch() {
    holds(
        classes()
            .that()
            .areAssignableTo(Throwable.class)
            .should()
            .haveSimpleNameEndingWith("Exception"),
        "HasMisnamedThrowable");
  }

  /** What differs between languages belongs in their family's class, or in the table. */
  @Test
  void noCodeOutsideTheFamiliesAsksWhichLanguageItHas() {
    holds(
        noClasses()
            .that()
            .resideOutsideOfPackage("judge.engine.compile.language")
            .should()
            .dependOnClassesThat(assignableTo(Family.class).and(not(equivalentTo(Family.class)))),
        "KnowsFamily");

    // Those that have a part of their own for each platform choose it in one place.
    holds(
        noClasses()
            .that()
            .resideOutsideOfPackage("judge.engine.compile.language")
            .and()
            .haveNameNotMatching(".*\\.(Bundler|HostKind|StarterSource|VerdictPrecedence)(\\$.*)?")
            .should()
            .dependOnClassesThat()
            .belongToAnyOf(Family.Platform.class),
        "AsksPlatform");
  }

  /** A bundler is written for one language, and lies in a package of that name. */
  @Test
  void noCodeOutsideTheFamiliesTestsALanguagesNameOrListsExtensions() {
    Map<String, List<String>> found = new TreeMap<>();
    for (Path file : Folders.filesUnder(SOURCES)) {
      String name = FileNames.slashed(SOURCES.relativize(file));
      if (!name.startsWith("engine/compile/language/")
          && languages.ids().stream()
              .noneMatch(id -> name.startsWith("command/bundle/" + id + "/"))) {
        found.put(name, languageTests(TextFiles.read(file, Units.MIB)));
      }
    }
    found.values().removeIf(List::isEmpty);
    found.keySet().removeAll(MAY_NAME_LANGUAGES);
    assertThat(found).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "language().equals(\"java\")",
        "\"kotlin\".equals(id)",
        "id.equalsIgnoreCase(\n  \"python3\")",
        "case \"rs\" -> 1;",
        "name.endsWith(\".cxx\")",
        "FileNames.hasExtension(list.get(0), \"py\")",
        "extension.matches(\"c|cc|cpp\")",
        "Pattern.compile(\".*\\\\.(txt|go|cs)\")",
        "List.of(\"c\", \"cpp\").contains(id)",
        "language.isJava()",
        "language.id().equals(\"zig\")"
      })
  void aTestOfALanguagesNameIsCaught(String code) {
    assertThat(languageTests(code)).isNotEmpty();
  }

  /** The places that compare with a word of the table of languages, or that list several. */
  private static List<String> languageTests(String code) {
    String word =
        languages.all().stream()
            .flatMap(row -> Stream.of(List.of(row.id()), row.codes(), row.extensions()))
            .flatMap(List::stream)
            .map(Pattern::quote)
            .collect(Collectors.joining("|", "(?:", ")"));
    String literal = "\"\\.?" + word + "\"";
    return Pattern.compile(
            String.join(
                "|",
                "(equals\\w*|matches|contains|startsWith|endsWith)\\(\\s*" + literal,
                literal + "\\s*\\.equals",
                "case " + literal,
                "hasExtension\\([^;\"]*" + literal,
                "[\"(|)]" + word + "\\|([^\"|]+\\|)*" + word + "[\"|)]",
                "(List|Set|Stream)\\.of\\(\\s*" + literal + ",\\s*" + literal,
                "\\bis(?i:" + word + "|gcc|interpreted)\\(\\)",
                "(id|extension)\\(\\)\\.(equals|matches)\\(\"",
                "(codes|extensions)\\(\\)\\.contains\\(\""))
        .matcher(code)
        .results()
        .map(MatchResult::group)
        .toList();
  }

  @Test
  void noSettingTravelsInAThreadLocal() {
    holds(
        noClasses().should().dependOnClassesThat().belongToAnyOf(InheritableThreadLocal.class),
        "HidesSetting");
  }

  @Test
  void everyClassHasANameOfItsOwn() {
    assertThat(namesUsedTwice(CLASSES)).isEmpty();
    assertThat(namesUsedTwice(withOffenders)).containsExactly("Verdict");
  }

  private static List<String> namesUsedTwice(JavaClasses classes) {
    Set<String> seen = new HashSet<>();
    return classes.stream()
        .filter(JavaClass::isTopLevelClass)
        .map(JavaClass::getSimpleName)
        .filter(name -> !name.equals("package-info") && !seen.add(name))
        .toList();
  }
}
