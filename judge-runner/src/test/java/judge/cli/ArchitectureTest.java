package judge.cli;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.compile.language.Family;
import judge.engine.process.ResourceLimits;
import judge.model.problem.Limits;
import judge.support.files.Invocation;
import judge.support.files.TextFiles;
import judge.support.text.Units;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses CLASSES = new ClassFileImporter().importPath("target/classes");
  private static final List<String> LAYERS =
      List.of("cli", "command", "report", "format", "engine", "model", "support");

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
    architecture.ensureAllClassesAreContainedInArchitecture().check(CLASSES);
  }

  @Test
  void thePackagesOfALayerHaveNoCycles() {
    for (String layer : LAYERS.subList(1, LAYERS.size())) {
      slices().matching("judge." + layer + ".(*)..").should().beFreeOfCycles().check(CLASSES);
    }
  }

  @Test
  void noCodeOutsideTheFormatsKnowsAPackageFormat() {
    noClasses()
        .that()
        .resideOutsideOfPackage("judge.format..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "judge.format.icpc..", "judge.format.polygon..", "judge.format.librarychecker..")
        .check(CLASSES);
  }

  @Test
  void theProcessLayerKnowsNoProblemsOrVerdicts() {
    noClasses()
        .that()
        .resideInAPackage("judge.engine.process..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("judge.model.problem")
        .check(CLASSES);
  }

  @Test
  void onlyStressTestingRunsProgramsInAHost() {
    noClasses()
        .that()
        .resideOutsideOfPackages(
            "judge.command.stress..", "judge.engine.search..", "judge.engine.host..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("judge.engine.host..")
        .check(CLASSES);
  }

  @Test
  void checkingKnowsNoLimits() {
    noClasses()
        .that()
        .resideInAPackage("judge.engine.check")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(Limits.class, ResourceLimits.class)
        .check(CLASSES);
  }

  @Test
  void onlyCommonsExecStartsProcesses() {
    noClasses().should().dependOnClassesThat().belongToAnyOf(ProcessBuilder.class).check(CLASSES);
  }

  @Test
  void onlyTheInvocationReadsTheEnvironment() {
    noClasses()
        .that()
        .doNotBelongToAnyOf(Invocation.class)
        .should()
        .callMethod(System.class, "getenv")
        .orShould()
        .callMethod(System.class, "getenv", String.class)
        .check(CLASSES);
  }

  @Test
  void exceptionsAreNamedAsSuch() {
    classes()
        .that()
        .areAssignableTo(Throwable.class)
        .should()
        .haveSimpleNameEndingWith("Exception")
        .check(CLASSES);
  }

  /** What differs between languages belongs in their family's class, or in the table. */
  @Test
  void noCodeOutsideTheFamiliesAsksWhichLanguageItHas() throws IOException {
    noClasses()
        .that()
        .resideOutsideOfPackage("judge.engine.compile.language")
        .should()
        .dependOnClassesThat(assignableTo(Family.class).and(not(equivalentTo(Family.class))))
        .check(CLASSES);
    Pattern byName =
        Pattern.compile(
            "\\bis(Java|Cpp|Gcc|Python\\d?|Rust|Interpreted)\\(\\)|(id|extension)\\(\\)\\.(equals|matches)\\(\"|(codes|extensions)\\(\\)\\.contains\\(\"");
    try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
      assertThat(
              files.filter(
                  file ->
                      Files.isRegularFile(file)
                          && byName.matcher(TextFiles.read(file, Units.MIB)).find()))
          .isEmpty();
    }
    // Those that have a part of their own for each platform choose it in one place.
    noClasses()
        .that()
        .resideOutsideOfPackage("judge.engine.compile.language")
        .and()
        .haveNameNotMatching(".*\\.(Bundler|HostKind|StarterSource|VerdictPrecedence)(\\$.*)?")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(Family.Platform.class)
        .check(CLASSES);
  }

  @Test
  void noSettingTravelsInAThreadLocal() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(InheritableThreadLocal.class)
        .check(CLASSES);
  }

  @Test
  void everyClassHasANameOfItsOwn() {
    assertThat(
            CLASSES.stream()
                .filter(
                    type -> type.isTopLevelClass() && !type.getSimpleName().equals("package-info"))
                .map(type -> type.getSimpleName()))
        .doesNotHaveDuplicates();
  }
}
