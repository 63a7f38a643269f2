package judge.command.verify;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import judge.engine.judging.Session;
import judge.engine.judging.ToolFailureException;
import judge.engine.spec.InputSpec;
import judge.engine.tools.InputValidator;
import judge.engine.tools.Validators;
import judge.model.problem.Case;
import judge.model.problem.Problem;
import judge.model.problem.Recipe;
import judge.model.problem.Subtask;
import judge.model.problem.Tools;
import judge.support.concurrency.Tasks;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.text.SafeText;
import judge.support.text.Units;

/** Makes a problem's generated cases, and has each validator look at every stored input. */
record InputChecks(Session session, Problem problem, Findings findings) {
  /** The cases that have their files, in order. */
  List<Case> makeCases() {
    List<Future<Case>> making =
        problem.cases().stream()
            .map(
                one ->
                    one.recipe() == null
                        ? CompletableFuture.completedFuture(one)
                        : session.workers().submit(() -> problem.caseMaker().make(one)))
            .toList();
    List<Case> made = new ArrayList<>();
    Set<String> reported = new HashSet<>();
    for (Future<Case> future : making) {
      try {
        made.add(Tasks.await(future));
      } catch (ToolFailureException e) {
        // A tool that does not compile fails every case in the same words.
        if (reported.add(String.valueOf(e.getMessage()))) {
          findings.fault("generated cases", e);
        }
      }
    }
    List<Recipe> recipes =
        problem.cases().stream().map(Case::recipe).filter(Objects::nonNull).toList();
    long hashed = recipes.stream().filter(recipe -> recipe.inputSha256() != null).count();
    if (!recipes.isEmpty() && reported.isEmpty()) {
      findings.passed(
          "generated cases",
          Units.count(recipes.size(), "case")
              + " made"
              + (hashed == 0 ? "" : ", " + hashed + " with the listed SHA-256"));
    }
    made.stream()
        .filter(problem::lacksAnswer)
        .forEach(
            one ->
                findings.skipped(
                    "case " + one.name(), "it has no answer, so no output on it is judged"));
    return made;
  }

  /** The problem with only those validators that could be run. */
  Problem validate(List<Case> made) {
    if (problem.spec() != null) {
      List<String> invalid = InputSpec.of(problem.spec()).whyInvalid(made).toList();
      invalid.forEach(why -> findings.failed("spec", why));
      if (invalid.isEmpty()) {
        findings.passed("spec", Units.count(made.size(), "input") + " valid");
      }
    }
    List<Tools.Helper> working = new ArrayList<>();
    for (Tools.Helper helper : problem.tools().validators()) {
      String subject = "validator " + FileNames.base(helper.source());
      Optional<String> reason = session.whyCannotRun(problem, helper.source());
      try {
        if (reason.isPresent()) {
          findings.skipped(subject, reason.get());
        } else {
          validate(new InputValidator(session, problem, helper), made);
          working.add(helper);
        }
      } catch (ToolFailureException e) {
        findings.fault(subject, e);
      }
    }
    return problem.withTools(problem.tools().withValidators(working));
  }

  private void validate(InputValidator validator, List<Case> made) {
    String name = FileNames.base(validator.tool().source());
    // A generated input was validated when it was made.
    List<Case> stored = problem.cases().stream().filter(one -> !one.hasGenerator()).toList();
    Set<String> generated =
        problem.cases().stream()
            .filter(Case::hasGenerator)
            .map(Case::name)
            .collect(Collectors.toSet());
    Map<List<Object>, Future<Optional<String>>> byFile = new HashMap<>();
    List<Future<Optional<String>>> rejections = new ArrayList<>();
    for (Case one : stored) {
      rejections.add(
          byFile.computeIfAbsent(
              List.of(Folders.real(one.input()), one.rules()),
              any ->
                  session.workers().submit(() -> validator.whyInvalid(one.input(), one.rules()))));
    }
    try {
      long valid = made.stream().filter(one -> generated.contains(one.name())).count();
      for (int i = 0; i < stored.size(); i++) {
        Optional<String> rejection = Tasks.await(rejections.get(i));
        if (rejection.isEmpty()) {
          valid++;
        } else {
          findings.failed(
              "input " + stored.get(i).name(),
              shown(problem, stored.get(i).input())
                  + " is invalid, says "
                  + name
                  + ": "
                  + rejection.get());
        }
      }
      if (valid == problem.cases().size()) {
        findings.passed("validator " + name, Units.count(valid, "input") + " valid");
      }
    } finally {
      rejections.forEach(future -> future.cancel(true));
    }
  }

  /** A file of a zip is named within the zip, since where that was unpacked means nothing. */
  private static String shown(Problem problem, Path file) {
    return FileNames.shown(
        file.startsWith(problem.folder())
            ? problem.location().resolve(problem.folder().relativize(file))
            : file);
  }

  /**
   * A case that no subtask counts could cost a wrong solution nothing. A sample is not meant to.
   */
  void requireSubtasks() {
    Set<String> counted =
        problem.subtasks().stream()
            .flatMap(subtask -> subtask.cases().stream())
            .collect(Collectors.toSet());
    List<String> uncounted =
        problem.cases().stream()
            .filter(one -> !one.isSample())
            .map(Case::name)
            .filter(name -> !counted.contains(name))
            .toList();
    if (!problem.subtasks().isEmpty() && !uncounted.isEmpty()) {
      findings.failed(
          "subtasks",
          SafeText.line(FileNames.some(uncounted))
              + (uncounted.size() == 1 ? " is" : " are")
              + " in no subtask, so a solution that fails there loses no points");
    }
  }

  /** Holds each case against the constraints of a subtask that counts it. */
  void validate(Subtask subtask, List<Case> made) {
    String subject = "subtask " + subtask.name();

    List<Case> cases = made.stream().filter(one -> subtask.cases().contains(one.name())).toList();
    try {
      Validators validators =
          new Validators(
              session,
              problem.constrainedBy(subtask).withOnlyCases(cases),
              why -> findings.skipped(subject, why));
      List<Future<Optional<String>>> rejections =
          cases.stream()
              .filter(any -> !validators.isEmpty())
              .map(
                  one ->
                      session
                          .workers()
                          .submit(
                              () ->
                                  validators
                                      .whyInvalid(one.input(), one.rules())
                                      .map(
                                          why ->
                                              "the case "
                                                  + one.name()
                                                  + " is not within its constraints: "
                                                  + why)))
              .toList();
      List<String> invalid =
          rejections.stream().flatMap(rejection -> Tasks.await(rejection).stream()).toList();
      invalid.forEach(why -> findings.failed(subject, why));
      if (invalid.isEmpty() && !rejections.isEmpty()) {
        findings.passed(subject, Units.count(cases.size(), "input") + " within its constraints");
      }
    } catch (ToolFailureException e) {
      findings.fault(subject, e);
    }
  }
}
