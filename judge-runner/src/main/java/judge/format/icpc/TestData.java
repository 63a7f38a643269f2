package judge.format.icpc;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import judge.format.FolderEntries;
import judge.format.KnownWords;
import judge.format.Remarks;
import judge.model.problem.Case;
import judge.model.problem.CaseGroup;
import judge.model.problem.CaseStore;
import judge.model.problem.Grading;
import judge.model.problem.TestItem;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.TextFiles;
import judge.support.text.SafeText;
import judge.support.text.Units;

/** Reads data/sample and data/secret into a tree of groups. */
final class TestData {
  private static final int MAX_DEPTH = 16;
  private static final Pattern KNOWN_FOLDER =
      Pattern.compile(
          "sample|secret|(in)?valid_(input|output|answer)s?|bad|fuzz|testing_tool_test");

  private final Path data;
  private final Metadata metadata;
  private final CaseSettings config;
  private final Remarks remarks;
  private final List<String> groupsSoFar = new ArrayList<>();

  TestData(Path data, Metadata metadata, CaseSettings config, Remarks remarks) {
    this.data = data;
    this.metadata = metadata;
    this.config = config;
    this.remarks = remarks;
  }

  CaseGroup read() {
    PackageFiles.entries(data).forEach(TestData::checkName);
    List<Path> elsewhere = casesElsewhere();
    List<TestItem> parts = new ArrayList<>(folder(data.resolve("sample"), "sample"));
    List<TestItem> secret = folder(data.resolve("secret"), "secret");
    parts.addAll(secret);
    String misplaced =
        "the cases in "
            + FileNames.some(data, elsewhere)
            + " are not judged; only those in sample and secret are";
    if (!elsewhere.isEmpty() && secret.isEmpty()) {
      throw new BadInputException(data, misplaced + ", and secret has none");
    }
    elsewhere.forEach(entry -> remarks.leaveOut(FileNames.stem(entry), data, misplaced));
    if (secret.isEmpty() && !parts.isEmpty()) {
      remarks.leaveOut(
          "secret", data.resolve("secret"), "holds no cases, so only the samples are judged");
    }
    return parts.isEmpty()
        ? new CaseGroup("", parts, Grading.PLAIN)
        : group("", parts, config.ofFolder(data));
  }

  /**
   * A file that is named after an input may hold that case's settings, and any other its group's.
   */
  private static void checkName(Path file) {
    String stem = FileNames.stem(file);
    if (!FileNames.hasExtension(file, "ans")) {
      new KnownWords(
              Files.exists(FileNames.beside(file, "in"))
                  ? List.of(stem + ".yaml")
                  : GeneratorsYaml.GROUP_FILES)
          .checkName(file);
    }
  }

  private List<Path> casesElsewhere() {
    return PackageFiles.entries(data).stream()
        .filter(entry -> !KNOWN_FOLDER.matcher(FileNames.base(entry)).matches())
        .filter(
            entry ->
                FileNames.hasExtension(entry, "in")
                    || (Files.isDirectory(entry) && !PackageFiles.inputs(entry).isEmpty()))
        .toList();
  }

  /** The folder as a group, or its cases if the current format takes it for none. */
  private List<TestItem> folder(Path folder, String name) {
    if (name.split("/").length > MAX_DEPTH) {
      throw new BadInputException(
          folder, "lies more than " + MAX_DEPTH + " folders deep; is a link leading in a circle?");
    }
    List<Path> entries =
        FolderEntries.list(folder).stream()
            .filter(entry -> !FileNames.base(entry).startsWith("."))
            .toList();
    Settings settings = config.ofFolder(folder);
    Map<String, List<TestItem>> byName = new TreeMap<>();
    for (Path entry : entries) {
      boolean isFolder = Files.isDirectory(entry);
      if (FileNames.extension(entry).isEmpty()) {
        FolderEntries.requireTarget(entry);
      }
      if (!(isFolder || FileNames.hasExtension(entry, "in"))) {
        checkName(entry);
        continue;
      }
      FolderEntries.requireTextName(entry);
      PackageFiles.checkName(entry, "data/" + name, remarks);
      if (!isFolder
          && !PackageFiles.hasAllowedName(entry)
          && !metadata.is("interactive")
          && !Files.exists(FileNames.beside(entry, "ans"))) {
        remarks.leaveOut(name + "/" + FileNames.stem(entry), entry, "has no answer");
        continue;
      } else if (isFolder && FileNames.hasExtension(entry, "files") && !metadata.legacy) {
        throw new BadInputException(entry, "a case's .files folder is not supported");
      }
      String own = isFolder ? FileNames.base(entry) : FileNames.stem(entry);
      byName
          .computeIfAbsent(own, any -> new ArrayList<>())
          .addAll(
              isFolder
                  ? folder(entry, name + "/" + own)
                  : List.of(testCase(entry, name + "/" + own, settings)));
    }
    entries.stream()
        .filter(
            entry ->
                FileNames.hasExtension(entry, "ans")
                    && !byName.containsKey(FileNames.stem(entry))
                    && !Files.exists(CaseStore.pendingInput(entry)))
        // A sample of an interactive problem may be a dialogue alone.
        .filter(
            entry ->
                !Files.exists(FileNames.beside(entry, "interaction"))
                    && !FileNames.stem(entry).endsWith(".statement"))
        .forEach(
            entry ->
                remarks.leaveOut(
                    name + "/" + FileNames.stem(entry),
                    folder,
                    "there is no input for " + FileNames.base(entry)));
    List<TestItem> parts = byName.values().stream().flatMap(List::stream).toList();
    boolean isGroup =
        config.legacyGrading()
            || !name.contains("/")
            || Files.exists(folder.resolve("test_group.yaml"));
    if (parts.isEmpty() && name.contains("/") && settings.own().present()) {
      remarks.leaveOut(name, folder, "has the settings of a group, but no cases");
    }
    return parts.isEmpty() || !isGroup ? parts : List.of(group(name, parts, settings));
  }

  private CaseGroup group(String name, List<TestItem> parts, Settings settings) {
    Grading grading = config.grading(name, parts, settings);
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
    Path answer = FileNames.beside(input, "ans");
    if (!Files.exists(answer) && Files.exists(FileNames.beside(input, "ANS"))) {
      answer = FileNames.beside(input, "ANS");
    }
    if (!Files.isReadable(input)) {
      throw new BadInputException(input, "cannot be read, or is a link to nothing");
    } else if (!Files.isReadable(answer) && !metadata.is("interactive")) {
      throw new BadInputException(
          input,
          "has no answer: " + stem + ".ans is missing, cannot be read, or is a link to nothing");
    }
    Settings settings = config.ofCase(input, outer);
    Path description = FileNames.beside(input, "desc");
    String note =
        Files.isRegularFile(description)
            ? TextFiles.read(description, Units.MIB)
            : settings.own().get("description").text("");
    return new Case(
            name,
            input,
            Files.exists(answer) ? answer : null,
            SafeText.clip(note.strip(), 300),
            config.rules(settings))
        .withSample(name.startsWith("sample/"));
  }
}
