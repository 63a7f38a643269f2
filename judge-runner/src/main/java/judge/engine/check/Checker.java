package judge.engine.check;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import judge.engine.build.Tool;
import judge.engine.process.Job;
import judge.engine.process.Run;
import judge.model.problem.Tools;
import judge.model.problem.Verdict;
import judge.model.result.CheckResult;
import judge.model.result.Detail;
import judge.support.files.JudgeFaultException;
import judge.support.text.SafeText;
import org.jspecify.annotations.Nullable;

/** A checker or an interactor: how it is called, and what its exit status and its files mean. */
public record Checker(Tool tool, Tools.Protocol protocol) {
  private static final int MAX_FEEDBACK = 65536;

  /**
   * The job that checks an output. For an interactor the output is null; in the testlib protocol it
   * is then the file that the interactor may write.
   */
  public Job job(
      Path input, @Nullable Path output, Path answer, Path feedback, List<String> flags) {
    boolean testlib = protocol == Tools.Protocol.TESTLIB;
    List<String> arguments =
        new ArrayList<>(
            testlib
                ? List.of(
                    input.toString(),
                    Objects.requireNonNullElse(output, interactorsOutput(feedback)).toString(),
                    answer.toString())
                : List.of(input.toString(), answer.toString(), feedback + File.separator));
    arguments.addAll(flags);
    return tool.job(arguments, requireNonNull(feedback.getParent()), testlib ? null : output);
  }

  public static Path interactorsOutput(Path feedback) {
    return feedback.resolve("output");
  }

  /** What the run means. */
  public CheckResult check(Run run, Path feedback) {
    String said =
        protocol == Tools.Protocol.ICPC
            ? read(feedback, "judgemessage.txt") + read(feedback, "teammessage.txt")
            : "";
    String aside =
        read(feedback, "judgeerror.txt") + run.errors() + run.output().text(MAX_FEEDBACK);
    String words = (said.isBlank() ? aside : said).strip();
    String first = SafeText.clip(words.lines().findFirst().orElse(""), 300);
    List<Detail> details =
        first.equals(words) ? List.of() : Detail.clipped("the " + tool.role() + " said", words);
    Verdict verdict = verdict(run.exit().status());
    Optional<String> breakdown = tool.breakdown(run);
    if (breakdown.isPresent() || verdict == Verdict.JE) {
      String failed =
          run.exit().status() == 3 && protocol == Tools.Protocol.TESTLIB
              ? " reported its own failure"
              : " "
                  + run.exit()
                  + ", which is no verdict in the "
                  + protocol.name().toLowerCase(Locale.ROOT)
                  + " protocol";
      String message = breakdown.orElse(tool + failed);
      return CheckResult.of(
          Verdict.JE,
          message + (message.contains(first) ? "" : ": " + first),
          Detail.clipped("the " + tool.role() + " said", said + aside));
    }
    String message =
        first.isEmpty() && verdict != Verdict.AC
            ? "the " + tool.role() + " rejected the output without a message"
            : first;
    try {
      return new CheckResult(
          verdict, message, details, 0, verdict == Verdict.AC ? score(feedback) : null);
    } catch (NumberFormatException e) {
      return CheckResult.of(Verdict.JE, tool + " wrote a score that is not a number", List.of());
    }
  }

  private Verdict verdict(int status) {
    if (protocol == Tools.Protocol.ICPC) {
      return status == 42 ? Verdict.AC : status == 43 ? Verdict.WA : Verdict.JE;
    }
    return switch (status) {
      case 0 -> Verdict.AC;
      // 8 is testlib's "unexpected end of file", and 4 its "extra output".
      case 1, 4, 8 -> Verdict.WA;
      case 2 -> Verdict.PE;
      default -> Verdict.JE;
    };
  }

  private static CheckResult.@Nullable Score score(Path feedback) {
    String share = read(feedback, "score_multiplier.txt");
    String text = share.isBlank() ? read(feedback, "score.txt") : share;
    return text.isBlank()
        ? null
        : new CheckResult.Score(new BigDecimal(text.strip()).doubleValue(), !share.isBlank());
  }

  /** A link is not followed: it could lead out of a sandbox. */
  public static boolean wrote(Path file) {
    return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
        && !Files.isSymbolicLink(requireNonNull(file.getParent()));
  }

  private static String read(Path feedback, String name) {
    Path file = feedback.resolve(name);
    if (!wrote(file)) {
      return "";
    }
    try (InputStream in = Files.newInputStream(file)) {
      String text = SafeText.decode(in.readNBytes(MAX_FEEDBACK));
      return text.isEmpty() || text.endsWith("\n") ? text : text + "\n";
    } catch (IOException e) {
      throw new JudgeFaultException("cannot read the checker's " + name, e);
    }
  }
}
