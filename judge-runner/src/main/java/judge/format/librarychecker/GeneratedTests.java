package judge.format.librarychecker;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import judge.format.Remarks;
import judge.model.problem.Case;
import judge.model.problem.CaseRules;
import judge.model.problem.Comparison;
import judge.model.problem.Recipe;
import judge.model.problem.ToolCall;
import judge.support.files.FileNames;
import judge.support.text.SafeText;

/** Turns each [[tests]] into cases, whose files must have the hashes in hash.json. */
final class GeneratedTests {
  static final CaseRules RULES =
      CaseRules.of(/* raw= */ false, Comparison.of(Comparison.Mode.TOKENS, null));
  private static final int MAX_CASES = 100_000;

  private final InfoToml info;
  private final Remarks remarks;
  private final JsonNode hashes;
  // A generator that is listed twice makes the same cases again.
  private final Map<String, Case> cases = new LinkedHashMap<>();

  GeneratedTests(InfoToml info, Remarks remarks) {
    this.info = info;
    this.remarks = remarks;
    Path file = info.path("hash.json");
    hashes =
        Files.exists(file, LinkOption.NOFOLLOW_LINKS)
            ? InfoToml.parse(file, new ObjectMapper(), "JSON")
            : MissingNode.getInstance();
  }

  List<Case> read() {
    for (JsonNode test : info.named("tests")) {
      String file = test.path("name").asText();
      JsonNode number = test.path("number");
      if (!number.isInt() || number.asInt() < 0 || number.asInt() > MAX_CASES - cases.size()) {
        throw info.error(
            "the test '"
                + SafeText.clip(file, 60)
                + "' needs a whole 'number'; a problem may have "
                + MAX_CASES
                + " cases");
      }
      for (int index = 0; index < number.asInt(); index++) {
        Case one = testCase(info.path("gen/" + file), index);
        cases.put(one.name(), one.withSample(one.name().startsWith("example_")));
      }
    }
    compareWithHashes();
    return List.copyOf(cases.values());
  }

  private Case testCase(Path generator, int index) {
    String name = String.format(Locale.ROOT, "%s_%02d", FileNames.stem(generator), index);
    String inputHash = hashes.path(name + ".in").textValue();
    String answerHash = hashes.path(name + ".out").textValue();
    boolean stored = FileNames.hasExtension(generator, "in");
    Path file =
        info.existing(
            info.path("")
                .relativize(stored ? generator.resolveSibling(name + ".in") : generator)
                .toString());
    return stored
        ? new Case(name, file, null, "", RULES)
            .withRecipe(Recipe.STORED_INPUT.withInputSha256(inputHash).withAnswerSha256(answerHash))
        : Case.generated(
            name,
            Recipe.of(new ToolCall(file, List.of("" + index)))
                .withInputSha256(inputHash)
                .withAnswerSha256(answerHash),
            "",
            RULES);
  }

  private void compareWithHashes() {
    List<String> unhashed =
        cases.keySet().stream()
            .filter(
                name ->
                    !hashes.path(name + ".in").isTextual()
                        || !hashes.path(name + ".out").isTextual())
            .toList();
    if (!unhashed.isEmpty()) {
      remarks.skip("hash.json", "it has no hashes for " + FileNames.some(unhashed));
    }
    List<String> unlisted =
        hashes
            .propertyStream()
            .map(Map.Entry::getKey)
            .filter(file -> !cases.containsKey(file.replaceFirst("\\.(in|out)$", "")))
            .toList();
    unlisted.forEach(
        file ->
            remarks.leaveOut(
                file.replaceFirst("\\.(in|out)$", ""),
                info.path("hash.json"),
                "lists " + FileNames.some(unlisted) + ", which info.toml does not make"));
  }

  /** A generator seeds itself from the number that it is given. */
  List<ToolCall> generatorCalls() {
    return cases.values().stream()
        .flatMap(one -> Stream.ofNullable(requireNonNull(one.recipe()).generator()))
        .map(call -> new ToolCall(call.source(), List.of("{seed}")))
        .distinct()
        .toList();
  }
}
