package judge.command.submit;

import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;
import judge.command.bundle.Bundle;
import judge.model.problem.Verdict;
import judge.report.terminal.Terminal;
import judge.report.terminal.Terminal.Style;
import judge.support.files.FileNames;
import judge.support.files.UserFolders;
import judge.support.text.SafeText;
import org.jspecify.annotations.Nullable;

/** Shows what will go where, and what came of it. */
public record SubmitView(Terminal terminal, Destination destination, Bundle bundle) {
  public void plan() {
    String contest = destination.contest().isEmpty() ? "" : " of contest " + destination.contest();
    // All is worked out first, so that a bad setting is reported in place of half a plan.
    String target =
        "%s, problem %s%s, language %s"
            .formatted(
                destination.site(), destination.problem(), contest, destination.language(bundle));
    String user = destination.user().orElse("(no credentials)");
    Optional<URI> verdicts = destination.verdictAddress();
    terminal.line("");
    row("send", bundle.summary());
    row("to", target);
    row("as", user);
    verdicts.ifPresent(address -> row("poll", address.toString()));
    terminal.note(
        "judge: the client for "
            + destination.name()
            + " has not been tried against the live site");
  }

  public Verdict verdict(Delivery.Result result) {
    Judgement judgement = result.judgement();
    String usage = judgement.usage().isEmpty() ? "" : " (" + judgement.usage() + ")";
    String wording = SafeText.line(SafeText.clip(judgement.wording() + usage, 200));
    if (!judgement.compilerOutput().isBlank()) {
      terminal.line(SafeText.ends(judgement.compilerOutput().strip(), 60, 20));
    }
    terminal.line(
        Style.of(judgement.verdict()).of(judgement.verdict().name()),
        Style.PLAIN.of(
            " %s %s: %s, submission %s"
                .formatted(destination.name(), destination.problem(), wording, result.id())));
    terminal.line(result.link().toString());
    return judgement.verdict();
  }

  /** Leaves submitting to the user. The bundle goes to the cache unless it is already written. */
  public void handOver(@Nullable Path written) {
    Path file = written;
    if (file == null) {
      file =
          UserFolders.cache()
              .resolve("bundles")
              .resolve(destination.name() + "-" + destination.problem())
              .resolve(bundle.fileName());
      bundle.writeTo(file);
    }
    terminal.line("");
    terminal.line(
        (destination.hasClient()
                ? "Nothing was sent."
                : "There is no client for " + destination.name() + ", so nothing was sent.")
            + " Submit it by hand:");
    row("file", FileNames.shown(file));
    destination.page().ifPresent(page -> row("page", page));
  }

  private void row(String label, String text) {
    terminal.line(Style.FAINT.of("  %-5s".formatted(label)), Style.PLAIN.of(SafeText.line(text)));
  }
}
