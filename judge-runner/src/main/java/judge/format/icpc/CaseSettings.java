package judge.format.icpc;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import judge.format.KnownWords;
import judge.format.Remarks;
import judge.model.problem.CaseRules;
import judge.model.problem.Comparison;
import judge.model.problem.Grading;
import judge.model.problem.SourceRules;
import judge.model.problem.TestItem;
import judge.model.problem.Tools;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Yaml;
import judge.support.files.YamlNode;

/** Reads the YAML files in data/, and turns them into the rules of a case. */
final class CaseSettings {
  private static final List<String> UNSUPPORTED = List.of("static_validation_score", "scoring");
  private static final List<String> LEGACY_SCORING =
      List.of("grading", "grader_flags", "accept_score", "reject_score");
  private static final List<String> CURRENT_SCORING =
      List.of("max_score", "score_aggregation", "require_pass");
  private static final String CASE_KEYS =
      "args input_validator_args output_validator_args input_validator_flags output_validator_flags";
  private static final String OTHER_KEYS =
      "answer_validator_args input_visualizer_args output_visualizer_args static_validator_args full_feedback hint description";
  static final KnownWords GROUP_KEYS =
      new KnownWords(
          String.join(
              " ",
              CASE_KEYS,
              "on_reject range",
              String.join(" ", LEGACY_SCORING),
              String.join(" ", CURRENT_SCORING)),
          OTHER_KEYS);

  private final Path data;
  private final Metadata metadata;
  private final Map<String, String> constants;
  private final Tools tools;
  private final boolean customValidator;
  private final boolean legacyGrading;
  private final Remarks remarks;

  CaseSettings(
      Path data, Metadata metadata, Tools tools, boolean customValidator, Remarks remarks) {
    this.data = data;
    this.metadata = metadata;
    this.constants = metadata.constants();
    this.tools = tools;
    this.customValidator = customValidator;
    this.remarks = remarks;
    // Packages written to the drafts often kept the legacy way of grading.
    legacyGrading =
        metadata.legacy
            || (metadata.draft
                && Stream.of("", "secret")
                    .anyMatch(group -> Files.exists(data.resolve(group).resolve("testdata.yaml"))));
  }

  boolean legacyGrading() {
    return legacyGrading;
  }

  Grading grading(String name, List<TestItem> parts, Settings settings) {
    return legacyGrading
        ? Gradings.legacy(settings, tools.groupScorer() != null)
        : Gradings.current(name, settings.own(), parts, metadata.is("scoring"));
  }

  /** The settings of a folder in data/, or of data/ itself. */
  Settings ofFolder(Path folder) {
    return folder.equals(data)
        ? new Settings(List.of(group(data)))
        : ofFolder(requireNonNull(folder.getParent())).under(group(folder));
  }

  /** The settings of a case, given those of its folder. */
  Settings ofCase(Path input, Settings outer) {
    Path file = FileNames.beside(input, "yaml");
    return outer.under(
        metadata.legacy
            ? YamlNode.absent(file)
            : remarks.checkKeys(yaml(file), new KnownWords(CASE_KEYS, OTHER_KEYS)));
  }

  /** The rules for a case that would lie in data/secret. */
  CaseRules secretRules() {
    return rules(ofFolder(data.resolve("secret")));
  }

  CaseRules rules(Settings settings) {
    YamlNode general = metadata.yaml.get("validator_flags");
    YamlNode local = settings.get("output_validator_args", "output_validator_flags");
    CaseRules.Arguments checker = Settings.arguments(Settings.flags(general), local);
    comparison(general, Settings.flags(general));
    List<String> flags = new ArrayList<>(checker.forAll());
    checker.byName().values().forEach(flags::addAll);
    List<String> args = Settings.flags(settings.get("args"));
    YamlNode written = settings.get("input_validator_args", "input_validator_flags");
    CaseRules.Arguments validator = Settings.arguments(List.of(), written);
    for (String name : validator.byName().keySet()) {
      new KnownWords(
              tools.validators().stream()
                  .flatMap(
                      tool ->
                          Stream.of(FileNames.base(tool.source()), FileNames.stem(tool.source())))
                  .toList())
          .check(name, validator.byName()::containsKey, written::error);
    }
    return new CaseRules(
        /* raw= */ true,
        comparison(local, flags),
        checker,
        followedBy(validator, args),
        args,
        Map.of());
  }

  /** An input validator gets the solution's arguments after its own. */
  private CaseRules.Arguments followedBy(CaseRules.Arguments own, List<String> args) {
    Map<String, List<String>> byName = new HashMap<>();
    for (Tools.Helper validator : tools.validators()) {
      byName.put(
          FileNames.base(validator.source()),
          Stream.concat(own.of(validator.source()).stream(), args.stream()).toList());
    }
    return args.isEmpty() ? own : new CaseRules.Arguments(List.of(), byName);
  }

  private Comparison comparison(YamlNode written, List<String> flags) {
    return written.checked(() -> DefaultValidator.comparison(customValidator ? List.of() : flags));
  }

  private YamlNode group(Path folder) {
    Path current = folder.resolve("test_group.yaml");
    boolean isCurrent = Files.exists(current, LinkOption.NOFOLLOW_LINKS);
    YamlNode config = yaml(isCurrent ? current : folder.resolve("testdata.yaml"));
    // A key of the other version's scoring would change scores if it were ignored.
    Stream.concat(UNSUPPORTED.stream(), (legacyGrading ? CURRENT_SCORING : LEGACY_SCORING).stream())
        .filter(key -> config.get(key).present())
        .forEach(
            key -> {
              throw config
                  .get(key)
                  .error(
                      key
                          + " is not supported"
                          + (UNSUPPORTED.contains(key) ? "" : " in this version of the format"));
            });
    if (isCurrent && Files.exists(folder.resolve("testdata.yaml"))) {
      String unread = "is not read, since the group's settings are in test_group.yaml";
      if (!config.present()) {
        throw new BadInputException(folder.resolve("testdata.yaml"), unread);
      }
      remarks.warn(folder.resolve("testdata.yaml"), unread);
    }
    return remarks.checkKeys(config, GROUP_KEYS);
  }

  private YamlNode yaml(Path file) {
    return Yaml.readIfPresent(file, text -> SourceRules.fill(text, constants));
  }
}
