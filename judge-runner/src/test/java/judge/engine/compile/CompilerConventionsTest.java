package judge.engine.compile;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import judge.engine.compile.language.Standards;
import judge.engine.process.OperatingSystem;
import judge.support.text.Units;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
            ReadFiles.prerequisites(
                "a.o: my\\ k.h \\\r\n C:\\lib\\x.h C:/y$$.h\r\nb.o: \\#z.h\n# env-dep:A: b\n"))
        .containsExactly("my k.h", "C:\\lib\\x.h", "C:/y$.h", "#z.h");
  }

  @Test
  void theLinkerSetsTheStackWhereAProcessCannot() {
    assertThat(CompileCommand.linkerFlags(OperatingSystem.WINDOWS, 1 << 20))
        .contains("-Wl,--stack,1048576");
    assertThat(CompileCommand.linkerFlags(OperatingSystem.MAC, Units.GIB))
        .containsExactly("-Wl,-stack_size,0x20000000");
    assertThat(CompileCommand.linkerFlags(OperatingSystem.LINUX, Units.GIB)).isEmpty();
  }

  /** A star marks the public class. */
  @ParameterizedTest
  @CsvSource({
    "Only, Only",
    "*Other p.Main, p.Main",
    "*Other Stem, Stem",
    "*Other Third, Other",
    "A$Inner B, B",
    "A B, ''"
  })
  void oneRuleChoosesJavasMainClass(String classes, String chosen) {
    List<JavaMainClass.Candidate> candidates =
        Stream.of(classes.split(" "))
            .map(name -> new JavaMainClass.Candidate(name.replace("*", ""), name.startsWith("*")))
            .toList();
    assertThat(
            JavaMainClass.choose(candidates, "stem").map(JavaMainClass.Candidate::name).orElse(""))
        .isEqualTo(chosen);
  }
}
