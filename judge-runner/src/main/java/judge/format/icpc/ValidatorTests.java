package judge.format.icpc;

import static java.util.Objects.requireNonNull;
import static judge.support.files.FileNames.beside;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import judge.format.Remarks;
import judge.model.problem.Case;
import judge.model.problem.CaseGroup;
import judge.model.problem.CaseRules;
import judge.model.problem.ToolTest;
import judge.model.problem.Verdict;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;

/**
 * Reads the tests of a package's own validators: invalid_input, invalid_output and valid_output.
 */
final class ValidatorTests {
  private static final Set<Verdict> ACCEPTED = Set.of(Verdict.AC);

  private final Path data;
  private final Metadata metadata;
  private final CaseSettings settings;
  private final Remarks remarks;
  private final List<ToolTest> tests = new ArrayList<>();

  ValidatorTests(Path data, Metadata metadata, CaseSettings settings, Remarks remarks) {
    this.data = data;
    this.metadata = metadata;
    this.settings = settings;
    this.remarks = remarks;
  }

  /** A fault in these tests is reported by verify, and keeps no solution from being judged. */
  List<ToolTest> read(CaseGroup root) {
    for (Path part : PackageFiles.entries(data)) {
      // The drafts had these names in the plural.
      String kind = FileNames.base(part).replaceFirst("s$", "");
      try {
        switch (kind) {
          case "invalid_input", "invalid_output", "valid_output" ->
              PackageFiles.inputs(part)
                  .forEach((name, input) -> add(kind, FileNames.base(part) + "/" + name, input));
          case "invalid_answer", "bad" -> skipAnswerValidation("data/" + FileNames.base(part));
          default -> {}
        }
      } catch (BadInputException e) {
        remarks.skip("data/" + FileNames.base(part), String.valueOf(e.getMessage()));
      }
    }
    skipAnswerValidation("answer_validators");
    for (Case sample : root.cases()) {
      if (sample.sample()
          && !metadata.legacy
          && checksOneOutput()
          && Files.exists(beside(sample.input(), "out"))) {
        tests.add(
            new ToolTest.OfChecker(
                sample, beside(sample.input(), "out"), ACCEPTED, /* needsValidInput= */ false));
      }
    }
    return tests;
  }

  private void add(String kind, String name, Path input) {

    CaseRules rules =
        settings.rules(
            settings.ofCase(input, settings.ofFolder(requireNonNull(input.getParent()))));
    Path answer = beside(input, "ans");
    Path output = beside(input, "out");
    if (kind.equals("invalid_input")) {
      tests.add(new ToolTest.OfValidators(name, input, rules, /* valid= */ false));
    } else if (!checksOneOutput()) {
      remarks.skip(
          name,
          "an interactive or multi-pass problem's validator cannot be tested on a stored output");
    } else if (!Files.isRegularFile(answer) || !Files.isRegularFile(output)) {
      remarks.skip(name, "it needs both an .ans and an .out file");
    } else {
      tests.add(
          new ToolTest.OfChecker(
              new Case(name, input, answer, "", rules),
              output,
              kind.equals("valid_output") ? ACCEPTED : Set.of(Verdict.WA),
              /* needsValidInput= */ true));
    }
  }

  private boolean checksOneOutput() {
    return !metadata.is("interactive") && !metadata.is("multi-pass");
  }

  private void skipAnswerValidation(String part) {
    if (!PackageFiles.entries(metadata.folder.resolve(part)).isEmpty()) {
      remarks.skip(part, "BAPCtools' answer validators and their tests are not run");
    }
  }
}
