package judge.command.submit;

import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;
import judge.command.bundle.Bundle;
import judge.model.problem.Verdict;
import judge.report.terminal.Terminal;
import judge.report.terminal.Terminal.Style;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.text.SafeText;

/** Shows what will go where, and what came of it. */
record SubmitView(Terminal terminal, Destination destination, Bundle bundle) {
  void plan() {
    String contest = destination.contest().isEmpty() ? "" : " of contest " + destination.contest();
    // All is worked out first, so that a bad setting is reported in place of half a plan.
    String target =
        "%s, problem %s%s, language %s"
            .formatted(
                destination.site(),
                destination.problem(),
                contest,
                destination.languageName(bundle).orElse("for ." + bundle.language()));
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

  Verdict verdict(Delivery.Result result) {
    Judgement judgement = result.judgement();
    String usage = judgement.usage().isEmpty() ? "" : " (" + judgement.usage() + ")";
    String score = judgement.score().isEmpty() ? "" : " (" + judgement.score() + ")";
    String wording = SafeText.line(SafeText.clip(judgement.wording() + score + usage, 200));
    if (!judgement.compilerOutput().isBlank()) {
      terminal.line(SafeText.ends(judgement.compilerOutput().strip(), 60, 20));
    }
    terminal.line(
        judgement.score().isEmpty()
            ? Style.of(judgement.verdict()).of(judgement.verdict().name())
            // The judge does not say whether that is the full score, so the line does not look like
            // a plain AC.
            : Style.PLAIN.of(judgement.verdict() + " with score " + judgement.score() + ","),
        Style.PLAIN.of(
            " %s %s: %s, submission %s"
                .formatted(destination.name(), destination.problem(), wording, result.id())));
    terminal.line(result.link().toString());
    return judgement.verdict();
  }

  /** Throws unless the user says yes. */
  void confirm() {
    if (!terminal.isTerminal(0)) {
      throw new BadInputException(
          "not sent: there is no terminal to ask on; --yes sends without asking");
    }
    if (!terminal.confirm("Send it?")) {
      throw new BadInputException("not sent");
    }
  }

  /** Shows what the user needs in order to submit by hand. */
  void handOver(Path file) {
    terminal.line("");
    terminal.line(
        (destination.hasClient()
                ? "Nothing was sent."
                : "There is no client for " + destination.name() + ", so nothing was sent.")
            + " Submit it by hand:");
    row("file", FileNames.shown(file));
    destination.languageName(bundle).ifPresent(name -> row("lang", name));
    destination.page().ifPresent(page -> row("page", page));
    if (destination.problem().isEmpty()) {
      terminal.note(
          "judge: for the problem's own page, give --id, or write 'submit: {%s: ID}' in cases.yaml"
              .formatted(destination.name()));
    }
  }

  void clipboard(boolean copied) {
    terminal.line(
        copied
            ? "The bundle is on the clipboard."
            : "The bundle is not on the clipboard: none of pbcopy, wl-copy, xclip, xsel and clip.exe works here.");
  }

  private void row(String label, String text) {
    terminal.line(Style.FAINT.of("  %-5s".formatted(label)), Style.PLAIN.of(SafeText.line(text)));
  }

  void plan(BrowserHandOver browser) {
    terminal.line("");
    row("send", bundle.summary());
    row(
        "to",
        browser.url()
            + ", language "
            + destination.languageName(bundle).orElse("" + browser.language()));
    row("as", "whoever is signed in there in your browser");
    terminal.note("judge: handing over to the extension has not been tried against a live site");
  }
}
