package judge.format.icpc;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.format.FolderEntries;
import judge.format.KnownWords;
import judge.support.files.FileNames;
import judge.support.files.Yaml;
import judge.support.files.YamlNode;

/**
 * Holds BAPCtools' list of a package's cases against data/, since such packages usually store only
 * their samples. Its versions number the entries of a list differently, so numbers are not
 * compared.
 */
final class GeneratorsYaml {

  private static final int MAX_COUNT = 1000;
  static final List<String> GROUP_FILES = List.of("test_group.yaml", "testdata.yaml");

  private static final KnownWords KEYS =
      new KnownWords(
          "data include solution random_salt generators generate copy count in ans yaml command input type retries test_group.yaml testdata.yaml",
          "version visualizer parallel gitignore_generated out match interaction hint desc");

  /** An entry under a 'data' key. In a list, the files of an entry get a number before its name. */
  record Entry(YamlNode rule, boolean numbered) {
    boolean isFolder() {
      return rule.isMapping()
          && (has(rule, List.of("data", "include"))
              || has(rule, GROUP_FILES)
              || rule.get("type").text("").equals("directory"));
    }

    /**
     * The value of {count} for each input that it makes. A sample may consist of a dialogue alone.
     */
    List<Integer> counts() {
      YamlNode count = rule.isMapping() ? rule.get("count") : YamlNode.absent(Path.of(""));
      if (rule.isMapping() && !has(rule, List.of("generate", "copy", "in", "input", "command"))) {
        return List.of();
      }
      return !count.present()
          ? List.of(1)
          : !count.isScalar()
              ? count.items().stream().map(item -> item.parse(Integer::valueOf)).toList()
              : count.parse(
                  text -> {
                    String[] ends =
                        (text.contains("..=") ? text : "1..=" + text).split("\\.\\.=", 2);
                    return IntStream.rangeClosed(
                            Integer.parseInt(ends[0].strip()), Integer.parseInt(ends[1].strip()))
                        .limit(MAX_COUNT)
                        .boxed()
                        .toList();
                  });
    }

    int inputs() {
      return counts().size();
    }

    /** What a count adds to a name. The numbers of an unbroken range have one width. */
    String suffix(int count) {
      if (!rule.isMapping() || !rule.get("count").present()) {
        return "";
      }
      IntSummaryStatistics all = counts().stream().mapToInt(one -> one).summaryStatistics();
      int width =
          all.getMax() - all.getMin() + 1 != all.getCount()
              ? 1
              : Math.max(("" + all.getMin()).length(), ("" + all.getMax()).length());
      return String.format(Locale.ROOT, "-%0" + width + "d", count);
    }

    /** The name of its files, with a slash for each number that BAPCtools adds. */
    String pattern() {
      boolean counted = rule.isMapping() && rule.get("count").present();
      String name = (!numbered ? "" : rule.key().isEmpty() ? "/" : "/-") + rule.key();
      return isFolder() ? name : name + (counted && inputs() > 1 ? "-/" : "") + ".in";
    }
  }

  private final List<String> missing = new ArrayList<>();
  // The inputs that were found for each key, since another folder may include them by that key.
  private final Map<String, List<String>> found = new HashMap<>();

  private GeneratorsYaml() {}

  /**
   * What the file, if there is one, lists under sample and secret that is not in the data folder.
   */
  static List<String> missing(Path file, Path data) {
    FolderEntries.list(requireNonNull(file.getParent()));
    GeneratorsYaml check = new GeneratorsYaml();
    YamlNode root = read(file);
    checkKeys(root);
    if (root.get("data").isMapping()) {
      new KnownWords("sample secret", "").checkKeys(root.get("data"));
    }
    check.groupFile(root, data, "");
    for (Entry entry : entries(root)) {
      String name = entry.rule().key();
      if (name.equals("sample") || name.equals("secret")) {
        check.folder(entry.rule(), data.resolve(name), name + "/");
      }
    }
    return check.missing;
  }

  private static void checkKeys(YamlNode rule) {
    if (rule.isMapping()) {
      KEYS.checkKeys(rule);
      Stream.of("test_group.yaml", "testdata.yaml", "yaml")
          .map(rule::get)
          .filter(YamlNode::isMapping)
          .forEach(CaseSettings.GROUP_KEYS::checkKeys);
      entries(rule).forEach(entry -> checkKeys(entry.rule()));
    }
  }

  /** Returns the names of the inputs that are there. */
  private List<String> folder(YamlNode rule, Path folder, String shown) {
    List<String> inputs = new ArrayList<>();
    Set<String> onDisk = new LinkedHashSet<>();
    Map<String, Deque<String>> unclaimed = new HashMap<>();
    for (Path entry : PackageFiles.entries(folder)) {
      String file = FileNames.base(entry);
      onDisk.add(file);
      patterns(file)
          .forEach(
              pattern -> unclaimed.computeIfAbsent(pattern, any -> new ArrayDeque<>()).add(file));
    }
    for (Entry entry : entries(rule)) {
      Deque<String> candidates = unclaimed.getOrDefault(entry.pattern(), new ArrayDeque<>());
      if (candidates.isEmpty() && entry.rule().isMapping() && entry.rule().get("count").present()) {
        // Only some versions add a number where the count is 1.
        candidates =
            unclaimed.getOrDefault(entry.pattern().replaceFirst("\\.in$", "-/.in"), candidates);
      }
      String name =
          entry.rule().key().isEmpty() ? "(line " + entry.rule().line() + ")" : entry.rule().key();
      List<String> own = new ArrayList<>();
      if (!entry.isFolder()) {
        while (own.size() < entry.inputs() && !candidates.isEmpty()) {
          own.add(candidates.remove());
        }
        if (own.size() < entry.inputs()) {
          missing.add(shown + name);
        }
      } else if (candidates.isEmpty()) {
        // A folder that would be empty need not be there, so it is its content that is missed.
        folder(entry.rule(), folder.resolve("-absent"), shown + name + "/");
      } else {
        own.addAll(folder(entry.rule(), folder.resolve(candidates.remove()), shown + name + "/"));
      }
      found.put(entry.rule().key(), own);
      inputs.addAll(own);
    }
    for (String key : rule.get("include").texts()) {
      List<String> included = found.getOrDefault(key, List.of());
      if (!onDisk.containsAll(included)) {
        missing.add(shown + "(what it includes from " + key + ")");
      }
      inputs.addAll(included);
    }
    found.put(rule.key(), inputs);
    if (!inputs.isEmpty()) {
      groupFile(rule, folder, shown);
    }
    return inputs;
  }

  /** Without its settings, a group would be judged by other rules. */
  private void groupFile(YamlNode rule, Path folder, String shown) {
    for (String name : GROUP_FILES) {
      if (rule.get(name).isMapping()
          && !rule.get(name).entries().isEmpty()
          && GROUP_FILES.stream().noneMatch(any -> Files.exists(folder.resolve(any)))) {
        missing.add(shown + name);
      }
    }
  }

  /** The patterns that a file's name fits. */
  private static Stream<String> patterns(String file) {
    return Stream.of(file, file.replaceFirst("^\\d+", "/"))
        .flatMap(name -> Stream.of(name, name.replaceFirst("--?\\d+\\.in$", "-/.in")))
        .distinct();
  }

  static List<Entry> entries(YamlNode folder) {
    YamlNode data = folder.get("data");
    return (data.isMapping() ? Stream.of(data) : data.items().stream())
        .flatMap(mapping -> mapping.entries().stream().sorted(Comparator.comparing(YamlNode::key)))
        .map(rule -> new Entry(rule, !data.isMapping()))
        .toList();
  }

  private static boolean has(YamlNode rule, List<String> keys) {
    return keys.stream().anyMatch(rule::has);
  }

  static YamlNode read(Path file) {
    // YAML 1.2 allows an entry with no key, as in "- : gen 1", but the parser does not.
    return Yaml.readIfPresent(file, text -> text.replaceAll("(?m)^( *- +)~?:(?=\\s)", "$1'':"));
  }
}
