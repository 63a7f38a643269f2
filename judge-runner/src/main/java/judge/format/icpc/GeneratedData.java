package judge.format.icpc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static judge.support.files.FileNames.beside;

import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.format.FolderEntries;
import judge.format.FolderScan;
import judge.format.Remarks;
import judge.model.problem.Case;
import judge.model.problem.CaseGroup;
import judge.model.problem.Recipe;
import judge.model.problem.SourceRules;
import judge.model.problem.ToolCall;
import judge.support.files.AtomicFile;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.YamlNode;
import judge.support.files.YamlText;
import judge.support.text.SafeText;
import judge.support.text.ShellWords;
import org.jspecify.annotations.Nullable;

/**
 * Lays out in a scratch folder the data/ that BAPCtools would generate. What a program has to make
 * is an empty file there, and gets a recipe once the folder has been read.
 */
final class GeneratedData {
  private static final Pattern SEED = Pattern.compile("\\{seed(:\\d+)?}");
  private static final int MAX_TRIES = 1000;
  private static final String STEM = "testcase";

  final Path data;
  private final Path folder;
  private final Remarks remarks;
  private final Map<String, String> constants;
  private final Set<Path> claimed = new HashSet<>();
  private final int numberedCases;
  private int casesSoFar;
  private final YamlNode root;
  private final Map<Path, Recipe> recipes = new HashMap<>();
  private final Set<Path> unanswered = new HashSet<>();

  /** The inputs under each key, since another folder may include them by it. */
  private final Map<String, List<Path>> byKey = new HashMap<>();

  GeneratedData(Metadata metadata, Path data, Remarks remarks) {
    folder = metadata.folder;
    constants = metadata.constants();
    this.data = data;
    this.remarks = remarks;
    root = GeneratorsYaml.read(folder.resolve("generators/generators.yaml"));
    numberedCases = numberedCases(root);
    Path stored = folder.resolve("data");
    new FolderScan(stored, inner -> false)
        .files()
        .forEach((name, file) -> copy(file, data.resolve(name)));
    group(root, data, List.of(root));
  }

  /** The cases that were read from the folder, with what is still to be made. */
  CaseGroup withRecipes(CaseGroup read) {
    return read.map(
        one -> {
          Recipe recipe = recipes.get(one.input());
          Case answered = unanswered.contains(one.input()) ? one.withAnswer(null) : one;
          return recipe == null ? one : answered.withRecipe(recipe);
        });
  }

  private static void copy(Path from, Path to) {
    AtomicFile.write(to, out -> Files.copy(from, out));
  }

  /**
   * @param outer the rules from this folder's outwards, of which the nearest one's settings hold
   */
  private List<Path> group(YamlNode rule, Path place, List<YamlNode> outer) {
    GeneratorsYaml.GROUP_FILES.stream()
        .filter(name -> rule.get(name).present())
        .forEach(name -> AtomicFile.write(place.resolve(name), YamlText.of(rule.get(name))));
    List<GeneratorsYaml.Entry> entries = GeneratorsYaml.entries(rule);
    long groups = entries.stream().filter(GeneratorsYaml.Entry::isFolder).count();
    int groupsSoFar = 0;
    List<Path> inputs = new ArrayList<>();
    for (GeneratorsYaml.Entry entry : entries) {
      YamlNode own = entry.rule();
      List<YamlNode> rules =
          Stream.concat(Stream.of(own).filter(YamlNode::isMapping), outer.stream()).toList();
      List<Path> made = new ArrayList<>();
      if (!own.key().matches("(\\w[\\w.-]*)?")) {
        throw own.error("'" + SafeText.clip(own.key(), 60) + "' is no name for a case or a group");
      }
      if (rule == root && !own.key().matches("sample|secret")) {
        writeToolTests(own, place.resolve(own.key()));
        continue;
      }
      if (entry.isFolder()) {
        made.addAll(
            group(
                own,
                place(place, entry.numbered() ? padded(++groupsSoFar, groups) : "", own.key()),
                rules));
      } else if (entry.inputs() == 0 && entry.numbered()) {
        casesSoFar++;
      }
      for (int count : entry.isFolder() ? List.<Integer>of() : entry.counts()) {
        String number = entry.numbered() ? padded(++casesSoFar, numberedCases) : "";
        made.add(
            testCase(
                own, place(place, number, own.key() + entry.suffix(count) + ".in"), count, rules));
      }
      byKey.put(own.key(), made);
      inputs.addAll(made);
    }
    for (YamlNode key : rule.get("include").each()) {
      Optional.ofNullable(byKey.get(key.text()))
          .orElseThrow(
              () -> key.error("include: no earlier case or group is called '" + key.text() + "'"))
          .forEach(input -> inputs.add(include(input, place.resolve(FileNames.base(input)))));
    }
    return inputs;
  }

  /** One counter runs through the whole file, and its last value gives the width of all. */
  private static int numberedCases(YamlNode rule) {
    return GeneratorsYaml.entries(rule).stream()
        .mapToInt(
            entry ->
                entry.isFolder()
                    ? numberedCases(entry.rule())
                    : entry.numbered() ? Math.max(1, entry.inputs()) : 0)
        .sum();
  }

  private static String padded(int number, long last) {
    return String.format(Locale.ROOT, "%0" + String.valueOf(last).length() + "d", number);
  }

  /**
   * Where an entry goes. One that another version of BAPCtools stored under another number stays
   * there.
   */
  private Path place(Path parent, String number, String name) {
    boolean numberedName = !number.isEmpty() && !name.matches("[.-].*|");
    String rest = numberedName ? "-" + name : name;
    Path own = parent.resolve(number + rest);
    Path found =
        !numberedName || Files.exists(own)
            ? own
            : Folders.list(parent).stream()
                .filter(
                    file ->
                        !claimed.contains(file)
                            && FileNames.base(file).matches("\\d+" + Pattern.quote(rest)))
                .findFirst()
                .orElse(own);
    claimed.add(found);
    return found;
  }

  private Path include(Path input, Path to) {
    Stream.of("in", "ans", "yaml")
        .filter(ending -> Files.exists(beside(input, ending)))
        .forEach(ending -> copy(beside(input, ending), beside(to, ending)));
    Optional.ofNullable(recipes.get(input)).ifPresent(recipe -> recipes.put(to, recipe));
    unanswered.addAll(unanswered.contains(input) ? List.of(to) : List.of());
    return to;
  }

  /** Writes those tests of the validators whose files the rules spell out or copy. */
  private void writeToolTests(YamlNode rule, Path place) {
    int number = 0;
    for (GeneratorsYaml.Entry entry : GeneratorsYaml.entries(rule)) {
      YamlNode own = entry.rule();
      Path stem =
          place.resolve(
              (entry.numbered() ? ++number + "-" : "") + own.key().replaceAll("[^\\w-]", "_"));
      if (entry.isFolder()) {
        writeToolTests(own, stem);
      } else if (own.isMapping()
          && !own.has("generate")
          && own.entries().stream().noneMatch(part -> part.isMapping() && part.has("link"))) {
        writeGivenFiles(own, stem.resolveSibling(FileNames.base(stem) + ".in"));
      } else {
        remarks.skip(
            "generators.yaml: " + FileNames.slashed(data.relativize(stem)),
            "a generator is run only for sample and secret");
      }
    }
  }

  private void writeGivenFiles(YamlNode keys, Path input) {
    for (String ending : List.of("in", "ans", "out", "yaml")) {
      YamlNode text = keys.get(ending);
      Path copied = keys.get("copy").optional(name -> path(name + "." + ending));
      if (text.isMapping() && !ending.equals("yaml")) {
        throw text.error(
            "a link in place of '"
                + ending
                + "' is not supported; make the cases with BAPCtools ('bt generate')");
      } else if (keys.has(ending)) {
        AtomicFile.write(
            beside(input, ending),
            text.isMapping()
                ? YamlText.of(text)
                : text.text("").replaceFirst("(?<=[^\n])\\z", "\n"));
      } else if (copied != null && Files.exists(copied)) {
        copy(copied, beside(input, ending));
      }
    }
  }

  private Path testCase(YamlNode rule, Path input, int count, List<YamlNode> rules) {
    if (Files.exists(input) && Files.exists(beside(input, "ans"))) {
      return input;
    }
    YamlNode keys = rule.isMapping() ? rule : YamlNode.absent(input);
    writeGivenFiles(keys, input);
    YamlNode command =
        Stream.of(keys.get("generate"), keys.get("command"), keys.get("input"), rule)
            .filter(YamlNode::isScalar)
            .findFirst()
            .orElse(null);
    if (command == null && !Files.exists(input)) {
      throw rule.error(
          "this case has no input: the file that it copies is missing, or its rule is not supported");
    }
    Recipe recipe =
        Files.exists(input) || command == null
            ? Recipe.STORED_INPUT
            : command.parse(
                text ->
                    recipe(
                        SourceRules.fill(text, constants),
                        keys.has("count") ? count : null,
                        rules));
    if (recipe.generator() != null || !Files.exists(beside(input, "ans"))) {
      recipes.put(input, recipe.withAnswerer(setting(rules, "solution").optional(this::program)));
      unanswered.addAll(Files.exists(beside(input, "ans")) ? List.of() : List.of(input));
      Stream.of(input, beside(input, "ans"))
          .filter(file -> !Files.exists(file))
          .forEach(file -> AtomicFile.write(file, ""));
    }
    return input;
  }

  private YamlNode setting(List<YamlNode> rules, String key) {
    return rules.stream()
        .map(rule -> rule.get(key))
        .filter(YamlNode::present)
        .findFirst()
        .orElse(root.get(key));
  }

  /**
   * A seed is a hash of the command, so that BAPCtools and the judge make the same cases. Each
   * retry takes the next seed.
   */
  private Recipe recipe(String written, @Nullable Integer count, List<YamlNode> rules) {
    String command = (count == null ? written : written.replace("{count}", "" + count)).strip();
    String salt =
        setting(rules, "random_salt").text("")
            + (count == null || count == 1 ? "" : ":" + (count - 1));
    int seed;
    try {
      seed =
          new BigInteger(
                  MessageDigest.getInstance("SHA-512").digest((salt + command).getBytes(UTF_8)))
              .intValue();
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
    List<String> words = ShellWords.split(command.replace("{name}", STEM));
    List<List<String>> tries =
        IntStream.range(
                0,
                Math.max(
                    1, Math.min(MAX_TRIES, setting(rules, "retries").parse(Integer::valueOf, 1))))
            .mapToObj(
                retry ->
                    words.stream()
                        .skip(1)
                        .map(
                            word ->
                                SEED.matcher(word)
                                    .replaceAll("" + ((seed + retry) & Integer.MAX_VALUE)))
                        .toList())
            .toList();
    List<YamlNode> files = root.get("generators").get(words.get(0)).each();
    return Recipe.of(
            new ToolCall(
                program(files.isEmpty() ? words.get(0) : files.get(0).text()), tries.get(0)))
        .withGeneratedFile(STEM + ".in")
        .withRetries(tries.subList(1, tries.size()));
  }

  private Path program(String name) {
    if (!Files.exists(path(name))) {
      throw new IllegalArgumentException("there is no program " + FileNames.shown(path(name)));
    }
    return path(name);
  }

  private Path path(String name) {
    return FolderEntries.inside(
        folder, name.startsWith("/") ? name.substring(1) : "generators/" + name);
  }
}
