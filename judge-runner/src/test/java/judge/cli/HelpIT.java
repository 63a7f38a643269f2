package judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import judge.testing.UserFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the command line says about itself. */
class HelpIT {
  @TempDir Path folder;

  @Test
  void helpListsCommandsWithExamples() {
    UserFolder.Outcome help = new UserFolder(folder).judge("--help");
    assertThat(help.status()).isZero();
    assertThat(help.out()).contains("run", "verify", "doctor", "Examples:", "Exit status");
    assertThat(new UserFolder(folder).judge("run", "--help").out())
        .contains("--tolerance", "Examples:");
  }

  @Test
  void versionNamesTheNumberAndTheCommit() {
    assertThat(new UserFolder(folder).inSubprocess().judge("--version").out())
        .matches("judge \\d+\\.\\d+\\.\\d+ \\(commit ([0-9a-f]{7,}|unknown)\\)\n");
  }

  @Test
  void aMistypedCommandOrOptionGetsASuggestion() {
    UserFolder.Outcome command = new UserFolder(folder).judge("verfy");
    assertThat(command.status()).isEqualTo(2);
    assertThat(command.err()).contains("Did you mean verify");
    UserFolder.Outcome option = new UserFolder(folder).judge("run", "--tolerence", "1");
    assertThat(option.status()).isEqualTo(2);
    assertThat(option.err()).contains("--tolerance").doesNotContain("\tat ");
  }

  @Test
  void theCompletionScriptCompletesOptionsValuesAndSources() {
    UserFolder.needs("bash");
    UserFolder user = new UserFolder(folder).write("mine.cpp", "");
    user.write("script", user.judge("completion").out());
    String lines =
        """
        source ./script
        try() { COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); COMP_LINE="$*"; _complete_judge; echo "${COMPREPLY[*]}"; }
        try judge run --sand; try judge test --deb; try judge mine.cpp --wat; try judge mi; try judge run --compare to
        """;
    assertThat(user.command("bash", "-c", lines).out())
        .isEqualTo("--sandbox\n--debug\n--watch\nmine.cpp\ntokens\n");
  }

  @Test
  void everyCommandThatJudgesTakesTheOptionsOfAVerdict() {
    for (String command :
        List.of("run", "test", "verify", "add", "stress", "shrink", "time", "submit")) {
      assertThat(new UserFolder(folder).judge("help", command).out())
          .as(command)
          .contains("--ignore-case", "--checker=TOOL", "--interactor=TOOL", "--source-path=DIR");
    }
  }

  @Test
  void doctorNamesWhatIsThereAndHowToGetWhatIsNot() {
    UserFolder user =
        new UserFolder(folder)
            .write(
                ".config/judge/languages.yaml",
                "cobol: {extensions: [cob], run: 'no-such-cobol {main}', install: ask a bank}");
    UserFolder.Outcome doctor = user.judge("doctor");
    assertThat(doctor.status()).isZero();
    assertThat(doctor.out())
        .containsPattern("ok +java +javac \\d+")
        .containsPattern("missing cobol .*no-such-cobol.*ask a bank")
        .contains("CPU time", "bubblewrap");
  }
}
