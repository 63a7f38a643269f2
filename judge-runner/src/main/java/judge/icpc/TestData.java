package judge.icpc;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import judge.files.BadInput;
import judge.files.Names;
import judge.files.Node;
import judge.files.TextFiles;
import judge.files.Yaml;
import judge.problem.Case;
import judge.problem.CaseRules;
import judge.problem.Comparison;
import judge.problem.Grading;
import judge.problem.Group;
import judge.problem.PackageRules;
import judge.problem.Part;
import judge.text.Units;
import judge.text.Visible;

/** Reads data/ into a tree of groups. */
final class TestData {
  private static final int MOST_DEPTH = 16;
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

  Group read() {
    Settings top = new Settings(List.of(config(data)));
    List<Part> parts = new ArrayList<>();
    for (String name : List.of("sample", "secret")) {
      parts.addAll(folder(data.resolve(name), name, top));
    }
    return parts.isEmpty() ? new Group("", parts, Grading.PLAIN) : group("", parts, top);
  }

  /** The rules for a case that would lie in data/secret. */
  CaseRules secretRules() {
    return rules(new Settings(List.of(config(data.resolve("secret")), config(data))));
  }

  /**
   * The folder as a group or, if in the current format it is none, its cases. Nothing if it is
   * empty.
   */
  private List<Part> folder(Path folder, String name, Settings outer) {
    if (outer.layers().size() > MOST_DEPTH) {
      throw new BadInput(
          folder, "lies more than " + MOST_DEPTH + " folders deep; is a link leading in a circle?");
    }
    Settings settings = outer.under(config(folder));
    Map<String, List<Part>> byName = new TreeMap<>();
    for (Path entry : IcpcPackage.entries(folder)) {
      if (Names.hasExtension(entry, "files") && Files.isDirectory(entry) && !metadata.legacy) {
        throw new BadInput(entry, "a case's .files folder is not supported");
      } else if (Files.isDirectory(entry)) {
        byName
            .computeIfAbsent(Names.base(entry), any -> new ArrayList<>())
            .addAll(folder(entry, name + "/" + Names.base(entry), settings));
      } else if (Names.hasExtension(entry, "in")) {
        byName
            .computeIfAbsent(Names.stem(entry), any -> new ArrayList<>())
            .add(testCase(entry, name + "/" + Names.stem(entry), settings));
      }
    }
    List<Part> parts = byName.values().stream().flatMap(List::stream).toList();
    boolean isGroup =
        legacyGrading || !name.contains("/") || Files.exists(folder.resolve("test_group.yaml"));
    return parts.isEmpty() || !isGroup ? parts : List.of(group(name, parts, settings));
  }

  private Group group(String name, List<Part> parts, Settings settings) {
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
    return new Group(name, parts, grading);
  }

  private Case testCase(Path input, String name, Settings outer) {
    String stem = Names.stem(input);
    Path answer =
        input.resolveSibling(
            stem + (Files.exists(input.resolveSibling(stem + ".ANS")) ? ".ANS" : ".ans"));
    if (!Files.isReadable(input)) {
      throw new BadInput(input, "cannot be read, or is a link to nothing");
    } else if (!Files.isReadable(answer) && !metadata.is("interactive")) {
      throw new BadInput(
          input,
          "has no answer: " + stem + ".ans is missing, cannot be read, or is a link to nothing");
    }
    Node own = metadata.legacy ? Node.absent(input) : yaml(input.resolveSibling(stem + ".yaml"));
    Path description = input.resolveSibling(stem + ".desc");
    String note =
        Files.isRegularFile(description)
            ? TextFiles.read(description, Units.MIB)
            : own.get("description").text("");
    return new Case(
        name,
        input,
        Files.exists(answer) ? answer : null,
        Visible.clip(note.strip(), 300),
        rules(outer.under(own)));
  }

  private CaseRules rules(Settings settings) {
    Node general = metadata.yaml.get("validator_flags");
    Node local = settings.get("output_validator_args", "output_validator_flags");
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

  private Comparison comparison(Node written, List<String> flags) {
    try {
      return DefaultValidator.comparison(customValidator ? List.of() : flags);
    } catch (IllegalArgumentException e) {
      throw written.error(written.key() + ": " + e.getMessage());
    }
  }

  private Node config(Path folder) {
    Path current = folder.resolve("test_group.yaml");
    Node config = yaml(Files.exists(current) ? current : folder.resolve("testdata.yaml"));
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

  private Node yaml(Path file) {
    return constants.isEmpty() || !Files.exists(file)
        ? Yaml.readIfPresent(file)
        : Yaml.parse(file, PackageRules.fill(TextFiles.read(file, Units.MIB), constants));
  }
}
