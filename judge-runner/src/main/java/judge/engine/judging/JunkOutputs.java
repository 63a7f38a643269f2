package judge.engine.judging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import judge.engine.cache.CacheKey;
import judge.engine.check.Checker;
import judge.model.problem.Case;
import judge.model.problem.Tools;
import judge.model.problem.Verdict;
import judge.model.result.CheckResult;
import judge.support.files.FileStates;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** Finds out whether a problem's checker checks anything, by giving it what is surely no output. */
public final class JunkOutputs {
  public static final String TEXT =
      "kq7 Zw-3 ..xv #junk, 99z} ~lorem\n\"4e ip$um -- 0x\n".repeat(20);

  private static final int MAX_CASES = 4;
  private static final long MAX_INPUT_BYTES = Units.MIB;

  private final Checkers checkers;
  private @Nullable List<Case> tried;
  private boolean rejectsJunk;

  JunkOutputs(Checkers checkers) {
    this.checkers = checkers;
  }

  /**
   * Some cases may take any output, so several with different answers are tried, the longest first.
   */
  public static List<Case> casesToTry(List<Case> cases) {
    Set<String> answers = new HashSet<>();
    return cases.stream()
        .filter(
            one ->
                one.recipe() == null
                    && one.answer() != null
                    && one.input().toFile().length() + one.answer().toFile().length()
                        <= MAX_INPUT_BYTES)
        .sorted(Comparator.comparingLong(one -> -requireNonNull(one.answer()).toFile().length()))
        .filter(one -> answers.add(FileStates.checksum(requireNonNull(one.answer()))))
        .limit(MAX_CASES)
        .toList();
  }

  /**
   * Whether junk passes, with no score, on this case and on the others that are tried. Those are
   * remembered with the build.
   */
  public synchronized boolean passEverywhere(Case current) {
    if (tried == null) {
      List<Case> stored = casesToTry(checkers.problem().cases());
      CacheKey key = new CacheKey().add("junk outputs");
      checkers
          .all()
          .forEach(
              checker ->
                  key.add(checker.tool().program().fingerprint())
                      .add(checker.protocol() + " " + checker.helper().arguments()));
      stored.forEach(
          one ->
              one.files()
                  .forEach(
                      file ->
                          key.add(one.rules().checker().forAll().toString())
                              .add(FileStates.checksum(file))));
      rejectsJunk =
          checkers
              .session()
              .cache()
              .get(key, folder -> String.valueOf(stored.stream().allMatch(this::passesOn)))
              .note()
              .equals("false");
      tried = stored;
    }
    rejectsJunk = rejectsJunk || (!tried.contains(current) && !passesOn(current));
    return !rejectsJunk;
  }

  private boolean passesOn(Case testCase) {
    CheckResult result = checkers.check(testCase, Output.of(TEXT.getBytes(UTF_8)));
    return result.verdict() == Verdict.AC && result.score() == null;
  }

  /** Says that the checker checks nothing, and what is likely to be the cause. */
  public String message(boolean printedCmsOutcome) {
    Checker checker = checkers.all().get(0);
    return checker.tool()
        + " accepts junk as an output, so it has checked nothing; "
        + (printedCmsOutcome
            ? "it prints an outcome and exits with 0, as checkers for CMS do: give it 'protocol: cms' in cases.yaml"
            : "it must reject a wrong output by its exit status, "
                + (checker.protocol() == Tools.Protocol.ICPC ? "43" : "such as 1"));
  }
}
