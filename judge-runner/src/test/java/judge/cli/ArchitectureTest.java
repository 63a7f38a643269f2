package judge.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import judge.engine.process.ResourceLimits;
import judge.model.problem.Limits;
import judge.support.files.Invocation;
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
        .resideOutsideOfPackages("judge.command.stress..", "judge.engine.host..")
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
}
