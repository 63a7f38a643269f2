package judge.format.icpc;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import judge.model.problem.Case;
import judge.model.problem.CaseGroup;
import judge.model.problem.CaseRules;
import judge.model.problem.Comparison;
import judge.model.problem.Grading;
import judge.model.problem.SourceRules;
import judge.model.problem.TestItem;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.TextFiles;
import judge.support.files.Yaml;
import judge.support.files.YamlNode;
import judge.support.text.SafeText;
import judge.support.text.Units;

/** Reads data/ into a tree of groups. */
final class TestData {
  private static final int MAX_DEPTH = 16;
  private static final List<String> UNSUPPORTED = List.of("static_validation_score", "scoring");

  private final Path data;
  private final Metadata metadata;
  private final Map<String, String> constants;
  private final boolean customValidator;
  private final boolean hasGrader;
  private final boolean legacyGrading;
  private final List<String> groupsSoFar = new ArrayList<>();

  TestData(Path data, Metadata metadata, boolean customValidator, boolean hasGrader) {
    this.data = data;
    this.metadata = metadata;
    this.constants = metadata.constants();
    this.customValidator = customValidator;
    this.hasGrader = hasGrader;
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

  CaseGroup read() {
    Settings top = new Settings(List.of(config(data)));
    List<TestItem> parts = new ArrayList<>();
    for (String name : List.of("sample", "secret")) {
      parts.addAll(folder(data.resolve(name), name, top));
    }
    return parts.isEmpty() ? new CaseGroup("", parts, Grading.PLAIN) : group("", parts, top);
  }

  /** The rules for a case that would lie in data/secret. */
  CaseRules secretRules() {
    return rules(new Settings(List.of(config(data.resolve("secret")), config(data))));
  }

  /**
   * The folder as a group or, if in the current format it is none, its cases. Nothing if it is
   * empty.
   */
  private List<TestItem> folder(Path folder, String name, Settings outer) {
    if (outer.layers().size() > MAX_DEPTH) {
      throw new BadInputException(
          folder, "lies more than " + MAX_DEPTH + " folders deep; is a link leading in a circle?");
    }
    Settings settings = outer.under(config(folder));
    Map<String, List<TestItem>> byName = new TreeMap<>();
    for (Path entry : IcpcPackage.entries(folder)) {
      if (FileNames.hasExtension(entry, "files") && Files.isDirectory(entry) && !metadata.legacy) {
        throw new BadInputException(entry, "a case's .files folder is not supported");
      } else if (Files.isDirectory(entry)) {
        byName
            .computeIfAbsent(FileNames.base(entry), any -> new ArrayList<>())
            .addAll(folder(entry, name + "/" + FileNames.base(entry), settings));
      } else if (FileNames.hasExtension(entry, "in")) {
        byName
            .computeIfAbsent(FileNames.stem(entry), any -> new ArrayList<>())
            .add(testCase(entry, name + "/" + FileNames.stem(entry), settings));
      }
    }
    List<TestItem> parts = byName.values().stream().flatMap(List::stream).toList();
    boolean isGroup =
        legacyGrading || !name.contains("/") || Files.exists(folder.resolve("test_group.yaml"));
    return parts.isEmpty() || !isGroup ? parts : List.of(group(name, parts, settings));
  }

  private CaseGroup group(String name, List<TestItem> parts, Settings settings) {
    Grading grading =
        legacyGrading
            ? Gradings.legacy(settings, hasGrader)
            : Gradings.current(name, settings.own(), parts, metadata.is("scoring"));
    for (String required : grading.requires()) {
      if (!groupsSoFar.contains(required) && !required.equals("sample")) {
        throw settings
            .own()
            .get("require_pass")
            .error("require_pass: there is no earlier group '" + required + "'");
      }
    }
    groupsSoFar.add(name);
    return new CaseGroup(name, parts, grading);
  }

  private Case testCase(Path input, String name, Settings outer) {
    String stem = FileNames.stem(input);
    Path answer =
        input.resolveSibling(
            stem + (Files.exists(input.resolveSibling(stem + ".ANS")) ? ".ANS" : ".ans"));
    if (!Files.isReadable(input)) {
      throw new BadInputException(input, "cannot be read, or is a link to nothing");
    } else if (!Files.isReadable(answer) && !metadata.is("interactive")) {
      throw new BadInputException(
          input,
          "has no answer: " + stem + ".ans is missing, cannot be read, or is a link to nothing");
    }
    YamlNode own =
        metadata.legacy ? YamlNode.absent(input) : yaml(input.resolveSibling(stem + ".yaml"));
    Path description = input.resolveSibling(stem + ".desc");
    String note =
        Files.isRegularFile(description)
            ? TextFiles.read(description, Units.MIB)
            : own.get("description").text("");
    return new Case(
            name,
            input,
            Files.exists(answer) ? answer : null,
            SafeText.clip(note.strip(), 300),
            rules(outer.under(own)))
        .asSample(name.startsWith("sample/"));
  }

  private CaseRules rules(Settings settings) {
    YamlNode general = metadata.yaml.get("validator_flags");
    YamlNode local = settings.get("output_validator_args", "output_validator_flags");
    CaseRules.Arguments checker = Settings.arguments(Settings.flags(general), local);
    comparison(general, Settings.flags(general));
    List<String> flags = new ArrayList<>(checker.forAll());
    checker.byName().values().forEach(flags::addAll);
    return new CaseRules(
        true,
        comparison(local, flags),
        checker,
        Settings.arguments(
            List.of(), settings.get("input_validator_args", "input_validator_flags")),
        Settings.flags(settings.get("args")));
  }

  private Comparison comparison(YamlNode written, List<String> flags) {
    try {
      return DefaultValidator.comparison(customValidator ? List.of() : flags);
    } catch (IllegalArgumentException e) {
      throw written.error(written.key() + ": " + e.getMessage());
    }
  }

  private YamlNode config(Path folder) {
    Path current = folder.resolve("test_group.yaml");
    YamlNode config = yaml(Files.exists(current) ? current : folder.resolve("testdata.yaml"));
    List<String> refused = new ArrayList<>(UNSUPPORTED);
    // A key of the other format's scoring would otherwise be passed over, and change scores in
    // silence.
    refused.addAll(
        legacyGrading
            ? List.of("max_score", "score_aggregation", "require_pass")
            : List.of("grading", "grader_flags", "accept_score", "reject_score"));
    for (String key : refused) {
      if (config.get(key).present()) {
        throw config
            .get(key)
            .error(
                key
                    + " is not supported"
                    + (UNSUPPORTED.contains(key) ? "" : " in this version of the format"));
      }
    }
    return config;
  }

  private YamlNode yaml(Path file) {
    return constants.isEmpty() || !Files.exists(file)
        ? Yaml.readIfPresent(file)
        : Yaml.parse(file, SourceRules.fill(TextFiles.read(file, Units.MIB), constants));
  }
}
