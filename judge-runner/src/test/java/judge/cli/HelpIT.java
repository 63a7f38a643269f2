package judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import judge.testing.UserFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the command line says about itself. */
class HelpIT {
  @TempDir Path folder;

  @Test
  void helpListsCommandsWithExamples() {
    UserFolder.Outcome help = new UserFolder(folder).inSubprocess().judge("--help");
    assertThat(help.status()).isZero();
    assertThat(help.out()).contains("run", "verify", "doctor", "Examples:", "Exit status");
    assertThat(new UserFolder(folder).inSubprocess().judge("run", "--help").out())
        .contains("--tolerance", "Examples:");
  }

  @Test
  void versionIsANumber() {
    assertThat(new UserFolder(folder).inSubprocess().judge("--version").out())
        .matches("judge \\d+\\.\\d+\\.\\d+\n");
  }

  @Test
  void aMistypedCommandOrOptionGetsASuggestion() {
    UserFolder.Outcome command = new UserFolder(folder).inSubprocess().judge("verfy");
    assertThat(command.status()).isEqualTo(2);
    assertThat(command.err()).contains("Did you mean verify");
    UserFolder.Outcome option =
        new UserFolder(folder).inSubprocess().judge("run", "--tolerence", "1");
    assertThat(option.status()).isEqualTo(2);
    assertThat(option.err()).contains("--tolerance").doesNotContain("\tat ");
  }

  @Test
  void theCompletionScriptCompletesAnOption() {
    UserFolder.needs("bash");
    UserFolder.Outcome done =
        new UserFolder(folder)
            .inSubprocess()
            .command(
                "bash",
                "-c",
                "source <(\"$JUDGE\" completion); COMP_WORDS=(judge run --sand); COMP_CWORD=2; COMP_LINE='judge run --sand'; _complete_judge; echo $COMPREPLY");
    assertThat(done.out()).isEqualTo("--sandbox\n");
  }

  @Test
  void doctorNamesWhatIsThereAndHowToGetWhatIsNot() {
    UserFolder user =
        new UserFolder(folder)
            .inSubprocess()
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
