package judge.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import judge.problem.Limits;
import judge.process.Budget;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses CLASSES = new ClassFileImporter().importPath("target/classes");

  @Test
  void packagesHaveNoCycles() {
    slices().matching("judge.(*)..").should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void theProcessLayerKnowsNoProblemsOrVerdicts() {
    noClasses()
        .that()
        .resideInAPackage("judge.process")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("judge.problem")
        .check(CLASSES);
  }

  @Test
  void checkingKnowsNoLimits() {
    noClasses()
        .that()
        .resideInAPackage("judge.check")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(Limits.class, Budget.class)
        .check(CLASSES);
  }

  @Test
  void onlyCommonsExecStartsProcesses() {
    noClasses().should().dependOnClassesThat().belongToAnyOf(ProcessBuilder.class).check(CLASSES);
  }
}
