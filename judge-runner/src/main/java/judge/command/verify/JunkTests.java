package judge.command.verify;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import judge.engine.judging.Checkers;
import judge.engine.judging.DraftCase;
import judge.engine.judging.JunkOutputs;
import judge.engine.judging.Output;
import judge.engine.judging.Session;
import judge.engine.judging.ToolFailureException;
import judge.engine.tools.Validators;
import judge.model.problem.Case;
import judge.model.problem.CaseRules;
import judge.model.problem.Verdict;
import judge.model.result.Outcome;
import judge.support.concurrency.Tasks;
import judge.support.text.Units;

/** Finds a validator or a checker that accepts what is surely no input or output. */
record JunkTests(Session session, Findings findings) {
  private static final byte[] TEXT = JunkOutputs.TEXT.getBytes(UTF_8);

  private record Junk(String name, byte[] bytes) {}

  private static List<Junk> junk() {
    byte[] binary = new byte[1024];
    new Random(1).nextBytes(binary);
    return new ArrayList<>(
        List.of(new Junk("random bytes", binary), new Junk("random text", TEXT)));
  }

  /** An empty input is not tried: it is valid wherever cases are read until the end of the file. */
  void testValidators(Validators validators, List<Case> cases) {
    Optional<Case> smallest =
        cases.stream().min(Comparator.comparing(one -> one.input().toFile().length()));
    if (validators.isEmpty() || smallest.isEmpty()) {
      return;
    }
    CaseRules rules = smallest.get().rules();
    List<Junk> inputs = junk();
    if (smallest.get().input().toFile().length() <= Units.MIB) {
      ByteArrayOutputStream extended = new ByteArrayOutputStream();
      extended.writeBytes(DraftCase.read(smallest.get().input(), rules.raw()));
      extended.writeBytes(TEXT);
      inputs.add(
          new Junk(
              "random text after the input of " + smallest.get().name(), extended.toByteArray()));
    }
    List<Boolean> accepted =
        each(inputs, junk -> accepts(validators, new DraftCase(junk.bytes(), null, rules)));
    warn("validator", "accepts junk as an input", inputs, accepted::get);
  }

  private static boolean accepts(Validators validators, DraftCase draft) {
    try {
      return validators.whyInvalid(draft).isEmpty();
    } catch (ToolFailureException e) {
      // One that hangs on junk has at least not accepted it.
      return false;
    }
  }

  /** Some cases may have any output as an answer, so only junk that passes all of them counts. */
  void testChecker(Checkers checkers, List<Case> cases) {
    List<Case> tried = cases.stream().filter(one -> one.answer() != null).toList();
    if (checkers.all().isEmpty()
        || checkers.problem().interactiveOrMultiPass()
        || tried.isEmpty()) {
      return;
    } else if (checkers.junk().passEverywhere(tried.get(0))) {
      findings.failed("checker", checkers.junk().message(/* printedCmsOutcome= */ false));
      return;
    }
    List<Junk> outputs = junk();
    if (tried.stream().anyMatch(one -> requireNonNull(one.answer()).toFile().length() > 2)) {
      outputs.add(new Junk("an empty file", new byte[0]));
    }
    List<Verdict> verdicts = each(outputs, junk -> firstRejection(checkers, tried.get(0), junk));
    warn("checker", "accepts junk as an output", outputs, i -> verdicts.get(i) == Verdict.AC);
    warn(
        "checker",
        "gives JE, where WA is due, for junk as an output",
        outputs,
        i -> verdicts.get(i) == Verdict.JE);
  }

  private static Verdict firstRejection(Checkers checkers, Case first, Junk junk) {
    return checkers
        .junk()
        .casesToTry(first)
        .map(one -> checkers.check(one, Output.of(junk.bytes())))
        .filter(result -> result.outcome() != Outcome.Kind.FULL)
        .map(result -> result.verdict() == Verdict.JE ? Verdict.JE : Verdict.WA)
        .findFirst()
        .orElse(Verdict.AC);
  }

  private <T> List<T> each(List<Junk> all, Function<Junk, T> test) {
    List<Future<T>> running =
        all.stream().map(junk -> session.workers().submit(() -> test.apply(junk))).toList();
    return running.stream().map(Tasks::await).toList();
  }

  private void warn(String tool, String fault, List<Junk> all, IntPredicate showsFault) {
    List<String> names =
        IntStream.range(0, all.size()).filter(showsFault).mapToObj(i -> all.get(i).name()).toList();
    if (!names.isEmpty()) {
      findings.warning(tool, fault + ": " + String.join(", ", names));
    }
  }
}
