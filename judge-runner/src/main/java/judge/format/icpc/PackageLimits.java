package judge.format.icpc;

import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import judge.format.FolderEntries;
import judge.format.GeneratingLimits;
import judge.format.KnownWords;
import judge.format.Remarks;
import judge.model.problem.LimitTable;
import judge.model.problem.Limits;
import judge.model.problem.TimeLimitRule;
import judge.model.problem.TimeMargins;
import judge.support.files.BadInputException;
import judge.support.files.TextFiles;
import judge.support.files.Yaml;
import judge.support.files.YamlNode;
import judge.support.text.SafeText;
import judge.support.text.Spelling;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** A package's limits: its own, else those in its contest's problems.yaml, else the usual ones. */
final class PackageLimits {
  private static final Duration WHILE_DERIVING = Duration.ofSeconds(60);

  private static final KnownWords KEYS =
      new KnownWords(
          "time_limit time_resolution time_multiplier time_multipliers time_safety_margin memory output code compilation_time validation_time validation_memory validation_passes",
          "compilation_memory validation_output visualizer_time visualizer_memory visualizer_output generator_time");
  private static final KnownWords CONTEST_KEYS =
      new KnownWords("timelimit time_limit memory_limit output_limit", "");

  private final Metadata metadata;
  private final YamlNode limits;
  private final YamlNode contest;
  private final Remarks remarks;
  private final @Nullable Duration timeLimit;

  /** The name is the package's id in the contest's list of problems. */
  PackageLimits(Metadata metadata, Path problemsYaml, String name, Remarks remarks) {
    this.metadata = metadata;
    this.remarks = remarks;
    limits = remarks.checkKeys(metadata.yaml.get("limits"), KEYS);
    remarks.checkKeys(
        limits.get("time_multipliers"), new KnownWords("ac_to_time_limit time_limit_to_tle", ""));
    contest = CONTEST_KEYS.checkKeys(contestEntry(problemsYaml, name, remarks));
    String key = contest.get("timelimit").present() ? "timelimit" : "time_limit";
    timeLimit = ownOrContests(ownTimeLimit(), contest.get(key), PackageLimits::seconds);
    List<String> unstated =
        Stream.of("time_limit", "memory")
            .filter(
                limit -> limit.equals("memory") ? !limits.get(limit).present() : timeLimit == null)
            .toList();
    for (YamlNode entry : metadata.yaml.entries()) {
      Optional<String> meant =
          Spelling.meant(entry.key(), unstated)
              .filter(any -> !entry.key().equalsIgnoreCase("limits"));
      if (meant.isPresent()) {
        throw entry.error(
            "'" + entry.key() + "' is not known; write '" + meant.get() + "' under 'limits'");
      }
    }
  }

  private static YamlNode contestEntry(Path file, String name, Remarks remarks) {
    try {
      YamlNode yaml = Yaml.readIfPresent(file);
      for (YamlNode entry : (yaml.isMapping() ? yaml.get("problems") : yaml).items()) {
        if (entry.isMapping()
            && entry.get("id").text(entry.get("short-name").text("")).equals(name)) {
          return entry;
        }
      }
    } catch (BadInputException e) {
      if (FolderEntries.head(file).matches("(?is).*(time|memory|output)_?limit.*")) {
        throw new BadInputException(e.getMessage() + "; it may hold this problem's limits");
      }
      remarks.warn(e.getMessage() + "; that file is not used");
    }
    return YamlNode.absent(file);
  }

  private <T> @Nullable T ownOrContests(
      @Nullable T own, YamlNode listed, Function<String, T> parser) {
    T contests = listed.optional(parser);
    if (own != null && contests != null && !own.equals(contests)) {
      remarks.warn(
          listed.message(listed.key() + " differs from the package's own limit, which is used"));
    }
    return own != null ? own : contests;
  }

  private @Nullable Duration ownTimeLimit() {
    if (limits.get("time_limit").present()) {
      return limits.get("time_limit").parse(PackageLimits::seconds);
    }
    Path file = metadata.folder.resolve(".timelimit");
    boolean inFile = Files.exists(file, LinkOption.NOFOLLOW_LINKS);
    try {
      return inFile
          ? seconds(TextFiles.read(file, Metadata.MAX_BYTES))
          : metadata.domjudge("timelimit").map(PackageLimits::seconds).orElse(null);
    } catch (IllegalArgumentException e) {
      throw new BadInputException(
          inFile ? file : metadata.folder.resolve("domjudge-problem.ini"),
          "the time limit " + SafeText.clip(String.valueOf(e.getMessage()), 200));
    }
  }

  /** How to derive the time limit, if none is stated. */
  Optional<TimeLimitRule> timeLimitRule() {
    return timeLimit != null
        ? Optional.empty()
        : Optional.of(new TimeLimitRule(multiplier(), time("time_resolution", 1)));
  }

  TimeMargins timeMargins() {
    YamlNode slow =
        limits.get("time_safety_margin").present()
            ? limits.get("time_safety_margin")
            : limits.get("time_multipliers").get("time_limit_to_tle");
    double margin = slow.parse(PackageLimits::positive, metadata.legacy ? 2 : 1.5);
    // The legacy multiplier only derives a limit: a stated one need not be as far above the
    // solutions.
    return new TimeMargins(metadata.legacy ? Math.min(margin, multiplier()) : multiplier(), margin);
  }

  private double multiplier() {
    YamlNode multiplier =
        limits.get("time_multiplier").present()
            ? limits.get("time_multiplier")
            : limits.get("time_multipliers").get("ac_to_time_limit");
    return multiplier.parse(PackageLimits::positive, metadata.legacy ? 5.0 : 2.0);
  }

  /** The output limit leaves room for the package's largest answer, unless it is stated. */
  LimitTable table(long largestAnswer) {
    long memory = size("memory", Units.MIB, 2048 * Units.MIB);
    Duration compile = time("compilation_time", 60);
    Limits general =
        new Limits(
            Objects.requireNonNullElse(timeLimit, WHILE_DERIVING),
            memory,
            size("output", Units.MIB, Math.max(8 * Units.MIB, 2 * largestAnswer)),
            memory,
            compile);

    Limits tools =
        new Limits(
            time("validation_time", 60),
            size("validation_memory", Units.MIB, 2048 * Units.MIB),
            Math.max(Limits.FOR_TOOLS.output(), size("validation_output", Units.MIB, 1)),
            Units.GIB,
            compile);
    return GeneratingLimits.table(general, tools);
  }

  long codeSize() {
    return size("code", Units.KIB, Long.MAX_VALUE);
  }

  int passes() {
    YamlNode passes = limits.get("validation_passes");
    return !metadata.is("multi-pass")
        ? 1
        : passes.present() ? passes.parse(PackageLimits::positive).intValue() : 2;
  }

  private Duration time(String key, int otherwise) {
    return limits.get(key).parse(PackageLimits::seconds, Duration.ofSeconds(otherwise));
  }

  private long size(String key, long unit, long otherwise) {
    Double size =
        ownOrContests(
            limits.get(key).optional(PackageLimits::positive),
            contest.get(key + "_limit"),
            PackageLimits::positive);
    return size == null ? otherwise : Math.round(size * unit);
  }

  private static Duration seconds(String text) {
    return Units.parseTime(BigDecimal.valueOf(positive(text)).toPlainString() + "s");
  }

  private static double positive(String text) {
    if (!text.strip().matches("\\d{1,7}(\\.\\d*)?|\\.\\d+") || Double.parseDouble(text) == 0) {
      throw new IllegalArgumentException("'" + text.strip() + "' is not a positive number");
    }
    return Double.parseDouble(text);
  }
}
