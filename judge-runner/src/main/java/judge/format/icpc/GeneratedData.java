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
import java.util.stream.Stream;
import judge.format.FolderEntries;
import judge.format.FolderScan;
import judge.format.Remarks;
import judge.model.problem.Case;
import judge.model.problem.CaseGroup;
import judge.model.problem.Recipe;
import judge.model.problem.ToolCall;
import judge.support.files.AtomicFile;
import judge.support.files.FileNames;
import judge.support.files.YamlNode;
import judge.support.files.YamlText;
import judge.support.text.SafeText;
import judge.support.text.ShellWords;

/**
 * Lays out in a scratch folder the data/ that BAPCtools would generate. What a program has to make
 * is an empty file there, and gets a recipe once the folder has been read.
 */
final class GeneratedData {
  private static final Pattern SEED = Pattern.compile("\\{seed(:\\d+)?}");
  private static final String STEM = "testcase";

  final Path data;
  private final Path folder;
  private final Remarks remarks;
  private final YamlNode root;
  private final Map<Path, Recipe> recipes = new HashMap<>();
  private final Set<Path> unanswered = new HashSet<>();

  /** The inputs under each key, since another folder may include them by it. */
  private final Map<String, List<Path>> byKey = new HashMap<>();

  GeneratedData(Path folder, Path data, Remarks remarks) {
    this.folder = folder;
    this.data = data;
    this.remarks = remarks;
    root = GeneratorsYaml.read(folder.resolve("generators/generators.yaml"));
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
    String number =
        "%0"
            + String.valueOf(
                    entries.stream()
                        .mapToInt(entry -> entry.isFolder() ? 1 : Math.max(1, entry.inputs()))
                        .sum())
                .length()
            + "d";
    int next = 1;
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
        remarks.skip("generators.yaml: " + own.key(), "only sample and secret are generated");
        continue;
      }
      for (int count : entry.isFolder() || entry.inputs() == 0 ? List.of(1) : entry.counts()) {
        String name =
            entry.numbered()
                ? String.format(Locale.ROOT, number, next++)
                    + (own.key().isEmpty() ? "" : "-" + own.key())
                : own.key();
        if (entry.isFolder()) {
          made.addAll(group(own, place.resolve(name), rules));
        } else if (entry.inputs() > 0) {
          made.add(
              testCase(
                  own,
                  place.resolve(
                      name
                          + (own.isMapping() && own.get("count").present() ? "-" + count : "")
                          + ".in"),
                  count,
                  rules));
        }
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

  private Path include(Path input, Path to) {
    Stream.of("in", "ans", "yaml")
        .filter(ending -> Files.exists(beside(input, ending)))
        .forEach(ending -> copy(beside(input, ending), beside(to, ending)));
    Optional.ofNullable(recipes.get(input)).ifPresent(recipe -> recipes.put(to, recipe));
    unanswered.addAll(unanswered.contains(input) ? List.of(to) : List.of());
    return to;
  }

  private Path testCase(YamlNode rule, Path input, int count, List<YamlNode> rules) {
    if (Files.exists(input) && Files.exists(beside(input, "ans"))) {
      return input;
    }
    YamlNode keys = rule.isMapping() ? rule : YamlNode.absent(input);
    for (String ending : List.of("in", "ans", "yaml")) {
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
            : Recipe.of(
                    command.parse(
                        text ->
                            call(
                                text.replace("{count}", "" + count),
                                setting(rules, "random_salt").text("")
                                    + (count == 1 ? "" : ":" + (count - 1)))))
                .withGeneratedFile(STEM + ".in");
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

  /** A seed is a hash of the command, so that BAPCtools and the judge make the same cases. */
  private ToolCall call(String command, String salt) {
    long seed;
    try {
      seed =
          new BigInteger(
                      MessageDigest.getInstance("SHA-512")
                          .digest((salt + command.strip()).getBytes(UTF_8)))
                  .longValue()
              & Integer.MAX_VALUE;
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
    List<String> words =
        ShellWords.split(
            SEED.matcher(command.strip()).replaceAll("" + seed).replace("{name}", STEM));
    List<YamlNode> files = root.get("generators").get(words.get(0)).each();
    return new ToolCall(
        program(files.isEmpty() ? words.get(0) : files.get(0).text()),
        words.subList(1, words.size()));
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
