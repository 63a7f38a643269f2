package judge.engine.process.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import judge.support.files.AtomicFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UserNamespacesTest {
  private static final String REFUSAL =
      "bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted\n";

  @TempDir Path settings;

  @Test
  void appArmorIsNamedOnlyWhereItRestrictsAndTheMessageFits() {
    Path setting = settings.resolve("kernel/apparmor_restrict_unprivileged_userns");
    AtomicFile.write(setting, "0\n");
    assertThat(UserNamespaces.remedy(REFUSAL, settings)).isEmpty();
    AtomicFile.write(setting, "1\n");
    assertThat(UserNamespaces.remedy(REFUSAL, settings))
        .contains("AppArmor", "sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0");
    assertThat(UserNamespaces.remedy("bwrap: Unknown option --size", settings)).isEmpty();
  }
}
