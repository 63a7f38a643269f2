package judge.engine.judging;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import judge.testing.Sums;
import judge.testing.UserFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a user is told of the sub-test that failed. */
class FailingSubTestIT {
  @TempDir Path folder;

  @Test
  void aLineTooManyIsBlamedOnTheTestThatPrintedIt() {
    UserFolder user =
        new UserFolder(folder)
            .addCase(
                "1", "5\n2\n3 1\n1\n8\n3\n2 2 2\n2\n9 5\n2\n1 4\n", "even\neven\neven\neven\nodd\n")
            .write(
                "a.sh",
                """
                read t
                while ((t--)); do
                  read n; read a
                  if [ "$a" = 8 ]; then echo even; fi
                  if (((${a// /+}) % 2)); then echo odd; else echo even; fi
                done
                """);
    assertThat(Sums.expect(1, user, "a.sh").out())
        .contains("test 2 of 5: printed 2 lines, not 1; line 5")
        .doesNotContain("carried over");
  }

  @Test
  void aSortedListIsShownWhole() {
    UserFolder user =
        new UserFolder(folder)
            .addCase("1", "3\n10\n7\n8\n", "7\n8\n10\n")
            .write("a.sh", "read n; sort\n");
    assertThat(Sums.expect(1, user, "a.sh").out())
        .contains("expected '7', got '10'")
        .doesNotContainPattern("test \\d");
  }

  private String onVilla(String solution) {
    Path villa = UserFolder.CHECKOUT.resolve("cases/villa");
    return new UserFolder(folder)
        .judge(
            "run",
            villa.toString(),
            villa.resolve("solutions/" + solution).toString(),
            "--case",
            "sample")
        .out();
  }

  @Test
  void aVillaIsNamedForAWrongPlanButNotForTheBlankLineAfterIt() {
    assertThat(onVilla("LeavesLightsOn.java")).contains("test 1 of 2", "answer of test 1");
    assertThat(onVilla("NoLastBlankLine.java")).contains("PE").doesNotContainPattern("test \\d");
  }

  @Test
  void aLineThatEitherOfTwoTestsCouldHaveLostIsBlamedOnNeither(@TempDir Path own) {
    UserFolder contestant =
        new UserFolder(own)
            .addCase("1", "2\n2\n5 6\n1\n3\n", "5\n6\n")
            .write("input.spec", "t tests {n; a[n]}")
            .write(
                "a.sh",
                "read t; while ((t--)); do read n; read x rest; ((x < 5)) || echo $x; done\n");

    assertThat(Sums.expect(1, contestant, "a.sh").out())
        .contains("expected '6'")
        .doesNotContain("of 2:");
  }

  @Test
  void aForgottenLineEndIsNotTheNextTestsFault(@TempDir Path own) {
    UserFolder contestant =
        new UserFolder(own)
            .addCase("1", "3\n2\n1 2\n2\n3 4\n1\n5\n", "1 2\n3 4\n5\n")
            .write("a.sh", "read t; while ((t--)); do read n; read a; printf '%s ' \"$a\"; done\n");

    assertThat(Sums.expect(1, contestant, "a.sh").out())
        .contains("expected a line end")
        .doesNotContain("of 3:");
  }
}
