package judge.command.export;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import judge.engine.compile.language.Language;
import judge.format.FolderEntries;
import judge.model.problem.JurySolution;
import judge.model.problem.Verdict;
import judge.model.result.Outcome;
import judge.support.files.FileNames;
import judge.support.files.TextFiles;
import judge.support.text.Units;

/** Files solutions under submissions/, each under a claim that holds on every case. */
final class IcpcSubmissions {
  private static final Map<Verdict, String> FOLDERS =
      Map.of(
          Verdict.AC,
          "accepted",
          Verdict.WA,
          "wrong_answer",
          Verdict.TLE,
          "time_limit_exceeded",
          Verdict.RTE,
          "run_time_error");
  private static final Map<Verdict, String> DOMJUDGE_WORDS =
      Map.of(
          Verdict.AC,
          "CORRECT",
          Verdict.WA,
          "WRONG-ANSWER",
          Verdict.TLE,
          "TIMELIMIT",
          Verdict.RTE,
          "RUN-ERROR");
  private static final Pattern TAG = Pattern.compile("(?i)@EXPECTED_(RESULTS|SCORE)@:?[\\w ,.-]*");
  private static final Pattern DEFINITION = Pattern.compile("(?m)^(?:def|class) +(\\w+)");
  static final String ACCEPTED = "submissions/accepted/";

  private final PackageWriter files;
  private final IcpcData data;
  private final StringBuilder yaml = new StringBuilder();

  IcpcSubmissions(PackageWriter files, IcpcData data) {
    this.files = files;
    this.data = data;
  }

  /** Returns where each solution lies. */
  Map<String, Claim> write(List<Claim> claims) {
    Map<String, Claim> filed = new LinkedHashMap<>();
    for (Claim claim : claims) {
      if (claim.result().verdict() == Verdict.CE) {
        files.notes.add(
            claim.result().solution().label() + " is not exported: it does not compile");
      } else {
        filed.put(file(claim), claim);
      }
    }
    files.refuse(!files.has(ACCEPTED), "no solution that is accepted on every case");
    if (!yaml.isEmpty()) {
      files.write("submissions/submissions.yaml", yaml.toString());
    }
    return filed;
  }

  /**
   * Where no folder says enough, a comment tells DOMjudge, and submissions.yaml tells BAPCtools.
   */
  private String file(Claim claim) {
    Double score = claim.result().score();
    Set<Verdict> failures = claim.failures();
    boolean accepted = failures.isEmpty() || data.isAcceptedDespiteFailures(claim);
    boolean steady = claim.nearTheLimit().isEmpty();
    Set<Verdict> verdicts = new TreeSet<>(failures);
    verdicts.addAll(accepted ? Set.of(Verdict.AC) : Set.of());
    claim.nearTheLimit().forEach(verdict -> verdicts.add(verdict.coarse()));
    String place;
    if (accepted && steady && score != null && files.problem.scoring() && isBelowBest(claim)) {
      place =
          write(
              claim,
              "submissions/partially_accepted/",
              "@EXPECTED_SCORE@: " + Units.decimal(score, 7));
    } else if (verdicts.size() == 1) {
      return write(claim, "submissions/" + FOLDERS.get(verdicts.iterator().next()) + "/", "");
    } else {
      place =
          write(
              claim,
              "submissions/mixed/",
              verdicts.stream()
                  .map(DOMJUDGE_WORDS::get)
                  .collect(
                      Collectors.joining(
                          ", ",
                          "@EXPECTED_RESULTS@: ",
                          claim.got(Verdict.OLE) ? ", OUTPUT-LIMIT" : "")));
    }
    // Another runtime may run out of memory where this one ran out of time.
    if (claim.got(Verdict.TLE) || claim.got(Verdict.MLE)) {
      failures.addAll(Set.of(Verdict.TLE, Verdict.RTE));
    }
    verdicts.addAll(failures);
    verdicts.add(Verdict.AC);
    yaml.append(
        place.substring(place.indexOf('/') + 1)
            + ": {permitted: "
            + verdicts
            + (steady && !failures.isEmpty() ? ", required: " + failures : "")
            + "}\n");
    return place;
  }

  private boolean isBelowBest(Claim claim) {
    Double full = files.problem.fullScore();
    return full == null
        ? claim.listed().score() == JurySolution.Score.BELOW_BEST
            || !claim.result().outcome().isFull()
        : requireNonNull(claim.result().score()) < full - Outcome.SCORE_SLACK;
  }

  /**
   * A solution takes its grader along, which Kattis replaces with the same and BAPCtools would
   * lack.
   */
  private String write(Claim claim, String folder, String tag) {
    ProgramFiles program =
        files.solution(claim.listed(), /* withAdded= */ true).definingMacros(List.of());
    String own = FileNames.base(claim.listed().source());
    program.texts.replaceAll((name, text) -> TAG.matcher(text).replaceAll(""));
    startAtMain(program);
    List.copyOf(program.texts.keySet()).stream()
        .filter(name -> !name.contains("/") && !IcpcNames.isAllowed(name))
        .forEach(name -> program.rename(name, IcpcNames.allowed(name)));
    if (!tag.isEmpty()) {
      Pattern comments = program.language.imports().comments();
      String comment = comments != null && comments.matcher("# a").matches() ? "# " : "// ";
      Set<String> added =
          program.source.includes(program.language).stream()
              .flatMap(path -> ProgramFiles.under(path).values().stream())
              .collect(Collectors.toSet());
      program.texts.keySet().stream()
          .filter(
              name ->
                  !added.contains(name)
                      && (program.texts.size() == 1 || program.sources().contains(name)))
          .min(Comparator.comparing(name -> name.contains("/")))
          .ifPresent(
              name -> program.texts.merge(name, "\n" + comment + tag + "\n", String::concat));
    }
    if (program.texts.keySet().stream().anyMatch(name -> name.contains("/"))) {
      files.notes.add(own + " has subfolders, which DOMjudge leaves out of a jury's solution");
    }
    String lone = IcpcNames.allowed(own);
    boolean single =
        program.texts.size() == 1
            && (program.texts.containsKey(own) || program.texts.containsKey(lone))
            && !files.has(folder + program.texts.keySet().iterator().next());
    String name =
        single
            ? program.texts.keySet().iterator().next()
            : IcpcNames.unused(
                IcpcNames.allowed(FileNames.stem(claim.listed().source())),
                one -> files.has(folder + one));
    files.copy(program, single ? folder : folder + name);
    return folder + name;
  }

  /**
   * Other judges start a program at the file called main, or else at the first by name, and at the
   * class of that name.
   */
  private void startAtMain(ProgramFiles program) {
    Language language = program.language;
    if (language.family().startsAtClass()) {
      program.nameFilesAfterClasses();
      String start = program.build().entryPoint();
      if (!StrictReader.startOf(program.sources()).equals(start + "." + language.extension())) {
        program.texts.putIfAbsent(
            "Main." + language.extension(),
            TextFiles.resource("/judge/export/Main.java.txt").replace("{start}", start));
      }
    } else if (language.usesMain() && !program.source.graders(language).isEmpty()) {
      // Only the judge lets a grader import a solution under a name that is not its own.
      String own = FileNames.base(program.source.path());
      moduleOf(program, own)
          .map(module -> module + "." + language.extension())
          .ifPresent(
              name -> {
                program.rename(own, name);
                files.notes.add(
                    "the grader finds a solution in "
                        + language.name()
                        + " only if contestants call their file "
                        + name);
              });
    } else if (language.usesMain() && program.sources().size() > 1) {
      program
          .entry()
          .ifPresent(entry -> program.rename(entry, "main." + FileNames.extension(Path.of(entry))));
    }
  }

  /** The module from which the grader takes something that the solution defines. */
  private static Optional<String> moduleOf(ProgramFiles program, String own) {
    String grader =
        program.source.graders(program.language).stream()
            .map(FolderEntries::head)
            .collect(Collectors.joining("\n"));
    return DEFINITION
        .matcher(program.texts.getOrDefault(own, ""))
        .results()
        .flatMap(
            defined ->
                Pattern.compile(
                        "from +(\\w+) +import\\b.*(\\b"
                            + defined.group(1)
                            + "\\b|\\*)|\\b(\\w+)\\."
                            + defined.group(1)
                            + "\\(")
                    .matcher(grader)
                    .results())
        .min(Comparator.comparing(use -> "*".equals(use.group(2))))
        .map(use -> Objects.requireNonNullElse(use.group(1), use.group(3)));
  }
}
