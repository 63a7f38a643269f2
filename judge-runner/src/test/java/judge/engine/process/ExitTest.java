package judge.engine.process;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ExitTest {
  @Test
  void signalsHaveThePlatformsNames() {
    assertThat(new Exit(0, 10).describe(OperatingSystem.LINUX)).isEqualTo("killed by SIGUSR1");
    assertThat(new Exit(0, 10).describe(OperatingSystem.MAC)).startsWith("killed by SIGBUS (");
    assertThat(new Exit(0, 7).describe(OperatingSystem.LINUX)).startsWith("killed by SIGBUS (");
    assertThat(new Exit(0, 30).describe(OperatingSystem.MAC)).isEqualTo("killed by SIGUSR1");
  }

  @Test
  void aWindowsExceptionIsNamedAndANegativeStatusIsNoCrash() {
    assertThat(new Exit(0xC00000FD, 0))
        .hasToString("ended by exception 0xC00000FD (stack overflow)");
    assertThat(new Exit(-1, 0)).hasToString("exited with status -1");
  }
}
