package judge.command.doctor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import judge.testing.Hosts;
import judge.testing.UserFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DoctorIT {
  @TempDir Path folder;

  @Test
  void itSaysWhatIsMissingAndWhy() {
    Hosts.needsLinux();
    UserFolder user =
        new UserFolder(folder)
            .write("bin/bwrap", "#!/bin/sh\necho 'bwrap: too old' >&2; exit 1\n")
            .env("PATH", folder.resolve("bin").toString());
    user.path("bin/bwrap").toFile().setExecutable(true);
    assertThat(user.judge("doctor").out())
        .containsPattern("ok +java ")
        .containsPattern("missing cpp +C\\+\\+ is not installed")
        .containsPattern("ok +CPU time +measured")
        .containsPattern("missing bubblewrap +the sandbox cannot start: bwrap: too old");
    assertThat(user.env("JUDGE_MEASURE", "wall").judge("doctor").out())
        .containsPattern("missing CPU time +not measured");
  }
}
