package judge.format.polygon;

import static java.util.Objects.requireNonNull;
import static judge.model.problem.Verdict.AC;
import static judge.model.problem.Verdict.JE;
import static judge.model.problem.Verdict.MLE;
import static judge.model.problem.Verdict.OLE;
import static judge.model.problem.Verdict.PE;
import static judge.model.problem.Verdict.RTE;
import static judge.model.problem.Verdict.TLE;
import static judge.model.problem.Verdict.WA;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import judge.format.KnownWords;
import judge.format.Remarks;
import judge.model.problem.JurySolution;
import judge.model.problem.Verdict;
import judge.support.text.Glob;
import judge.support.text.SafeText;
import org.jspecify.annotations.Nullable;

/**
 * Reads a package's solutions and what their tags expect.
 *
 * @param partialPoints whether a solution can lose points on a test that it does not fail
 */
record TaggedSolutions(List<Tests.Test> tests, boolean partialPoints, Remarks remarks) {
  private static final Set<Verdict> ANY = EnumSet.of(AC, WA, PE, TLE, MLE, OLE, RTE);
  // Some test must get one of a tag's verdicts, and every test that does not must be accepted.
  private static final Map<String, Set<Verdict>> TAGS =
      Map.of(
          "main", EnumSet.of(AC),
          "accepted", EnumSet.of(AC),
          "rejected", EnumSet.of(WA, PE, TLE, MLE, OLE, RTE),
          "wrong-answer", EnumSet.of(WA, PE),
          "presentation-error", EnumSet.of(PE),
          "time-limit-exceeded", EnumSet.of(TLE),
          "memory-limit-exceeded", EnumSet.of(MLE),
          "time-limit-exceeded-or-accepted", EnumSet.of(AC, TLE),
          "time-limit-exceeded-or-memory-limit-exceeded", EnumSet.of(TLE, MLE),
          "failed", EnumSet.of(RTE, JE));

  static final KnownWords KNOWN_TAGS = new KnownWords(TAGS.keySet(), List.of("do-not-run"));

  List<JurySolution> read(XmlElement root) {
    List<JurySolution> solutions = new ArrayList<>();
    for (XmlElement solution : root.all("assets", "solutions", "solution")) {
      XmlElement source = solution.required("source");
      String tag = solution.attribute("tag");

      if (tag.equals("do-not-run")) {
        continue;
      } else if (!Files.isRegularFile(source.path())) {
        remarks.skipSolution(source.attribute("path"), "it is not in the package");
      } else if (!TAGS.containsKey(tag)) {
        remarks.skipSolution(source.attribute("path"), "the tag '" + tag + "' is not known");
      } else {
        solutions.add(tagged(solution, source, tag));
      }
    }
    return solutions;
  }

  private JurySolution tagged(XmlElement solution, XmlElement source, String tag) {
    Set<Verdict> verdicts = requireNonNull(TAGS.get(tag));
    List<JurySolution.Demand> demands = new ArrayList<>();
    for (XmlElement extra : solution.all("extra-tags", "extra-tag")) {
      List<String> names =
          tests.stream()
              .filter(
                  test -> !test.group().isEmpty() && test.group().equals(extra.attribute("group")))
              .map(test -> test.testCase().name())
              .toList();

      Set<Verdict> inGroup = TAGS.get(extra.attribute("tag"));
      if (names.isEmpty()
          && extra.attribute("testset").matches("|tests")
          && !extra.attribute("group").isEmpty()) {
        remarks.fail(
            source.attribute("path"),
            SafeText.line(
                "has a tag for '"
                    + extra.attribute("group")
                    + "', which is no group of the tests"));
      } else if (inGroup == null || names.isEmpty()) {
        remarks.skip(
            source.attribute("path") + ", extra tag " + extra.attribute("tag"),
            "it is not a known tag for a group of the judged tests");
      } else {
        demands.add(
            demand(
                new Glob("{" + String.join(",", names) + "}", /* acrossFolders= */ false),
                inGroup));
      }
    }
    boolean losesPoints = partialPoints && tag.matches("rejected|wrong-answer");
    if (demands.isEmpty() && !losesPoints) {
      demands.add(demand(null, verdicts));
    }
    return new JurySolution(
        source.path(),
        tag,
        losesPoints ? ANY : verdicts,
        losesPoints ? JurySolution.Score.BELOW_BEST : JurySolution.Score.ANY,
        demands,
        null,
        /* boundsTime= */ verdicts.equals(Set.of(AC)));
  }

  private static JurySolution.Demand demand(@Nullable Glob cases, Set<Verdict> verdicts) {
    Set<Verdict> permitted = EnumSet.of(AC);
    permitted.addAll(verdicts);
    return new JurySolution.Demand(
        cases, permitted, verdicts, List.of(), "", /* boundsTime= */ true);
  }
}
