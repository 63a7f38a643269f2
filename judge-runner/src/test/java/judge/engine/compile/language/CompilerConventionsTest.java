package judge.engine.compile.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import judge.engine.process.OperatingSystem;
import judge.support.text.Units;
import org.junit.jupiter.api.Test;

/** What the judge knows of compilers' flags and reports, without running one. */
class CompilerConventionsTest {
  @Test
  void aMissingStandardFallsBackToTheNewestThatIsThere() {
    assertThat(Standards.nearest("gnu++23", List.of("gnu++2b", "gnu++20")::contains))
        .isEqualTo("gnu++2b");
    assertThat(Standards.nearest("c++20", List.of("c++14", "c++11")::contains)).isEqualTo("c++14");
    assertThat(Standards.nearest("ansi", any -> false)).isEqualTo("ansi");
    assertThat(Standards.same("gnu++23", "gnu++2b")).isTrue();
    assertThat(Standards.same("gnu++23", "gnu++20")).isFalse();
  }

  @Test
  void makeRulesAreReadAsGccWritesThemOnAnySystem() {
    assertThat(
            MakeRules.prerequisites(
                "a.o: my\\ k.h \\\r\n C:\\lib\\x.h C:/y$$.h\r\nb.o: \\#z.h\n# env-dep:A: b\n"))
        .containsExactly("my k.h", "C:\\lib\\x.h", "C:/y$.h", "#z.h");
  }

  @Test
  void theLinkerSetsTheStackWhereAProcessCannot() {
    assertThat(GccFamily.systemFlags(OperatingSystem.WINDOWS, 1 << 20, /* tool= */ false))
        .contains("-Wl,--stack,1048576");
    assertThat(GccFamily.systemFlags(OperatingSystem.MAC, Units.GIB, /* tool= */ false))
        .containsExactly("-Wl,-stack_size,0x20000000");
    assertThat(GccFamily.systemFlags(OperatingSystem.LINUX, Units.GIB, /* tool= */ true)).isEmpty();
  }

  @Test
  void testlibOnWindowsIsToldThatCasesHaveLf() {
    assertThat(GccFamily.systemFlags(OperatingSystem.WINDOWS, 1 << 20, /* tool= */ true))
        .contains("-DFOR_LINUX");
  }
}
