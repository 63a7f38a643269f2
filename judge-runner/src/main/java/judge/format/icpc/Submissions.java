package judge.format.icpc;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.format.FolderEntries;
import judge.format.KnownWords;
import judge.format.Remarks;
import judge.model.problem.JurySolution;
import judge.model.problem.Verdict;
import judge.support.files.FileNames;
import judge.support.files.Yaml;
import judge.support.files.YamlNode;
import judge.support.text.Glob;
import judge.support.text.SafeText;
import org.jspecify.annotations.Nullable;

/**
 * Reads submissions/: the jury's solutions, and what each one's folder or submissions.yaml expects.
 */
final class Submissions {
  private static final Set<Verdict> ANY =
      EnumSet.of(Verdict.AC, Verdict.WA, Verdict.TLE, Verdict.RTE);
  private static final String DEMANDS = "permitted required score message use_for_time_limit";
  private static final KnownWords KEYS =
      new KnownWords(DEMANDS + " language entrypoint", "authors model_solution");

  private static final Pattern DOMJUDGE_TAG =
      Pattern.compile("@EXPECTED_RESULTS@:[ \\t]*([A-Za-z_, -]+)");

  private static final Pattern SCORE_TAG =
      Pattern.compile("@EXPECTED_SCORE@:?[ \\t]*(-?\\d+(?:\\.\\d+)?)?");

  private final Metadata metadata;
  private final Path root;
  private final YamlNode yaml;
  private final boolean legacy;
  private final boolean scoring;
  private final Remarks remarks;
  private final Set<YamlNode> usedRules = new HashSet<>();

  Submissions(Metadata metadata, boolean legacy, Remarks remarks) {
    this.metadata = metadata;
    this.root = metadata.folder.resolve("submissions");
    new KnownWords("submissions.yaml", "").checkNames(root);
    this.yaml = Yaml.readIfPresent(root.resolve("submissions.yaml"));
    this.legacy = legacy;
    this.scoring = metadata.is("scoring");
    this.remarks = remarks;
  }

  List<JurySolution> read() {
    List<JurySolution> all = new ArrayList<>();
    for (Path folder : PackageFiles.entries(root)) {
      List<Path> programs = PackageFiles.programs(folder, metadata.table);
      programs.forEach(FolderEntries::requireTextName);
      List<JurySolution> listed =
          programs.stream()
              .flatMap(source -> listed(FileNames.base(folder), source).stream())
              .toList();
      if (listed.size() < programs.size() && verdicts(FileNames.base(folder)).isEmpty()) {

        remarks.skipSolution(
            "submissions/" + FileNames.base(folder),
            "the format expects no verdict of this folder");
      }
      all.addAll(listed);
    }
    remarks.skipUnlisted(root, List.of(), metadata.table, "a verdict's folder");
    for (YamlNode rule : yaml.entries()) {
      if (!usedRules.contains(rule) && verdicts(rule.key()).isEmpty()) {
        remarks.warn(rule.message("'" + SafeText.clip(rule.key(), 60) + "' matches no submission"));
      }
    }
    return all;
  }

  /** The verdicts that a folder's name, or a word in DOMjudge's tag, stands for. */
  private static Set<Verdict> verdicts(String name) {
    return switch (name.toLowerCase(Locale.ROOT).replace('-', '_')) {
      case "accepted", "partially_accepted", "correct" -> EnumSet.of(Verdict.AC);
      case "wrong_answer", "no_output" -> EnumSet.of(Verdict.WA);
      case "time_limit_exceeded", "timelimit" -> EnumSet.of(Verdict.TLE);
      case "run_time_error",
          "run_error",
          "memory_limit_exceeded",
          "output_limit_exceeded",
          "output_limit" ->
          EnumSet.of(Verdict.RTE);
      case "compiler_error" -> EnumSet.of(Verdict.CE);
      case "rejected" -> EnumSet.of(Verdict.WA, Verdict.TLE, Verdict.RTE);
      case "brute_force" -> EnumSet.of(Verdict.TLE, Verdict.RTE);
      default -> EnumSet.noneOf(Verdict.class);
    };
  }

  private Optional<JurySolution> listed(String folder, Path source) {
    String name = folder + "/" + FileNames.base(source);
    String text =
        (Files.isDirectory(source) ? PackageFiles.entries(source) : List.of(source))
            .stream().map(FolderEntries::head).collect(Collectors.joining("\n"));
    Set<Verdict> tagged = tagged(text);
    Set<Verdict> filed = tagged.isEmpty() ? verdicts(folder) : tagged;
    boolean partial = folder.equals("partially_accepted");
    boolean byCases = !legacy && !partial && tagged.isEmpty() && !filed.contains(Verdict.CE);
    List<JurySolution.Demand> demands = new ArrayList<>();
    if (byCases && !filed.isEmpty()) {
      Set<Verdict> permitted = EnumSet.of(Verdict.AC);
      permitted.addAll(filed);
      // Keys under the folder's own name replace these defaults; any other pattern adds to them.
      demands.add(demand(null, yaml.get(folder), permitted, filed));
    }
    String language = null;
    for (YamlNode rule : yaml.entries()) {
      if (glob(rule).matches(name)) {
        usedRules.add(rule);
        checkKeys(rule);
        if (rule.get("entrypoint").present()) {
          remarks.skipSolution(
              "submissions/" + name, "entrypoint in submissions.yaml is not supported");
          return Optional.empty();
        }
        language = rule.get("language").present() ? rule.get("language").text() : language;
        addDemands(rule, !(byCases && !filed.isEmpty() && rule.key().equals(folder)), demands);
      }
    }
    expectedScore(source, text).ifPresent(demands::add);
    if (filed.isEmpty() && demands.isEmpty()) {
      return Optional.empty();
    }
    JurySolution.Score score =
        !scoring
            ? JurySolution.Score.ANY
            : partial
                ? JurySolution.Score.BELOW_BEST
                : folder.equals("accepted") ? JurySolution.Score.BEST : JurySolution.Score.ANY;
    String expected =
        tagged.isEmpty() || partial
            ? folder
            : tagged.stream().map(Verdict::name).collect(Collectors.joining("/"));
    return Optional.of(
        new JurySolution(
            source,
            expected,
            // The tag of a partial solution is for DOMjudge, which does not accept it.
            byCases || filed.isEmpty() || (partial && !legacy)
                ? ANY
                : partial ? verdicts(folder) : filed,
            score,
            demands,
            language,
            /* boundsTime= */ tagged.isEmpty()
                ? folder.equals("accepted")
                : !partial && tagged.equals(Set.of(Verdict.AC))));
  }

  private void checkKeys(YamlNode rule) {
    List<String> other = new ArrayList<>(KEYS.other());
    for (YamlNode part : patterns(rule)) {
      other.add(remarks.checkKeys(part, KEYS).key());
    }
    remarks.checkKeys(rule, new KnownWords(KEYS.bearing(), other));
    metadata.languageCodes().check(rule.get("language").text(""), rule.get("language")::error);
  }

  /** Any other key whose value is a mapping is a pattern of cases. */
  private static List<YamlNode> patterns(YamlNode rule) {
    return rule.entries().stream()
        .filter(part -> part.isMapping() && !KEYS.all().contains(part.key()))
        .toList();
  }

  private void addDemands(YamlNode rule, boolean itself, List<JurySolution.Demand> demands) {
    if (itself && Stream.of(DEMANDS.split(" ")).anyMatch(key -> rule.get(key).present())) {
      demands.add(demand(null, rule, ANY, ANY));
    }
    patterns(rule).forEach(part -> demands.add(demand(glob(part), part, ANY, ANY)));
  }

  private static JurySolution.Demand demand(
      @Nullable Glob cases, YamlNode node, Set<Verdict> permitted, Set<Verdict> required) {
    YamlNode score = node.get("score");
    List<Double> ends =
        (score.isScalar() ? List.of(score, score) : score.items())
            .stream().map(end -> end.parse(Settings::number)).toList();
    if (score.present() && ends.size() != 2) {
      throw score.error("score must be one number or a list of two");
    }
    Set<Verdict> mayGet = EnumSet.copyOf(ANY);
    mayGet.retainAll(verdictSet(node.get("permitted"), permitted));
    Set<Verdict> mustGet = verdictSet(node.get("required"), required);
    YamlNode use = node.get("use_for_time_limit");
    boolean boundsTime = true;
    switch (use.text("").toLowerCase(Locale.ROOT)) {
      case "lower" -> mayGet.remove(Verdict.TLE);
      case "upper" -> mustGet = EnumSet.of(Verdict.TLE);
      default -> boundsTime = use.flag(true);
    }
    return new JurySolution.Demand(
        cases, mayGet, mustGet, ends, node.get("message").text(""), boundsTime);
  }

  private static Set<Verdict> verdictSet(YamlNode node, Set<Verdict> otherwise) {
    Set<Verdict> verdicts = EnumSet.noneOf(Verdict.class);
    node.each().forEach(item -> verdicts.add(item.choice(Verdict.class).coarse()));
    return node.present() ? verdicts : otherwise;
  }

  private static Glob glob(YamlNode rule) {
    return rule.checked(() -> new Glob(rule.key(), false));
  }

  /** Archives made for DOMjudge say in a comment when a solution may get several verdicts. */
  private static Set<Verdict> tagged(String text) {
    Set<Verdict> verdicts = EnumSet.noneOf(Verdict.class);
    Matcher tag = DOMJUDGE_TAG.matcher(text);
    for (String word : tag.find() ? tag.group(1).split("[, ]+") : new String[0]) {
      verdicts.addAll(verdicts(word));
    }
    return verdicts;
  }

  private Optional<JurySolution.Demand> expectedScore(Path source, String text) {
    Matcher tag = SCORE_TAG.matcher(text);
    if (!tag.find()) {
      return Optional.empty();
    } else if (!scoring || tag.group(1) == null) {
      remarks.warn(
          source,
          "@EXPECTED_SCORE@ is not checked, since "
              + (scoring ? "no number follows it" : "the problem is not scored"));
      return Optional.empty();
    }
    double score = Double.parseDouble(tag.group(1));
    return Optional.of(
        new JurySolution.Demand(null, ANY, ANY, List.of(score, score), "", /* boundsTime= */ true));
  }
}
