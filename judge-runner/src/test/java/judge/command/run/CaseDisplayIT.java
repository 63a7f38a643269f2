package judge.command.run;

import static judge.testing.Sums.expect;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.IntStream;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code judge run} shows of a case. The solution doubles a number and logs it. */
class CaseDisplayIT {
  @TempDir Path folder;
  private UserFolder user;

  @BeforeEach
  void makeFolder() {
    user =
        new UserFolder(folder)
            .write("a.sh", "read n; echo saw $n >&2; echo $((2 * n)); [ $n != 13 ]")
            .addCase("good", "1\n", "2\n");
  }

  /** The output without its indentation, and with a bar for each line end. */
  private static String flat(UserFolder.Outcome outcome) {
    return outcome.out().replaceAll("\n *", "|");
  }

  @Test
  void aFailureShowsAShortInputWithItsAnswerAndOutput() {
    assertThat(flat(expect(1, user.addCase("bad", "\ufeff4\r\n", "9\r\n"), "a.sh")))
        .containsPattern("\\|input:\\|4\\|expected:\\|9\\|output:\\|8\\|")
        .contains("|standard error:|saw 4|")
        .doesNotContain("saw 1");
  }

  @Test
  void aLongInputIsOnlyNamedUnlessVerboseAsksForIt() {
    user.addCase("long", "4\n" + "filler\n".repeat(1000), "9\n");
    assertThat(flat(expect(1, user, "a.sh")))
        .contains("|input: long.in (6.8 KiB)|")
        .doesNotContain("filler");
    assertThat(flat(expect(1, user, "a.sh -v")))
        .contains("|input: long.in|4|filler|", "|filler|… 6.8 KiB in all|");
  }

  @Test
  void anOutputThatIsNotShownWholeIsKeptInANamedFile() {
    user.write("long.sh", "yes filler | head -1000");
    String path = expect(1, user, "long.sh").out().split("output: ", 2)[1].split("\\s", 2)[0];
    assertThat(Path.of(path)).hasContent("filler\n".repeat(1000));
  }

  @Test
  void verboseShowsEveryCase() {
    IntStream.rangeClosed(2, 6).forEach(n -> user.addCase("bad" + n, n + "\n", "0\n"));
    assertThat(flat(expect(1, user, "a.sh"))).contains("saw 4").doesNotContain("saw 5");
    assertThat(flat(expect(1, user, "a.sh -v")))
        .containsOnlyOnce("saw 6")
        .contains("|input:|1|expected:|2|output:|2|standard error:|saw 1|");
  }

  @Test
  void verboseShowsADialogueThatPassed() {
    user.write("ask.sh", "echo 21; read n; [ $n = 42 ]");
    assertThat(flat(expect(0, user, "a.sh -v --interactor ask.sh")))
        .contains("< 21|> 42|", "saw 21");
  }

  @Test
  void anInputWithNoAnswerIsShownAndKeepsTheStatusAtTwo() {
    UserFolder.Outcome run = expect(2, user.write("mine.in", "5\n"), "a.sh");
    assertThat(flat(run))
        .contains(
            "|AC   good", "|NJ   mine", "|output:|10|", "1 of 2 cases passed, 1 case not judged");
    assertThat(run.err()).contains("mine.in: has no answer");
    expect(0, user, "a.sh --case good");
  }

  @Test
  void anInputIsRunInPlaceOfTheCases() {
    UserFolder.Outcome piped = user.judgeWithInput("21\r\n", "a.sh", "--input", "-");
    assertThat(piped.status()).isZero();
    assertThat(flat(piped))
        .contains("|output:|42|standard error:|saw 21|")
        .doesNotContain("good", "AC");
    assertThat(expect(1, user.write("crash.txt", "13\n"), "a.sh --input crash.txt").out())
        .contains("RTE")
        .doesNotContain("rerun");
    assertThat(expect(2, user.write("mac.txt", "1\r2\r"), "a.sh --input mac.txt").err())
        .contains("mac.txt: its lines end in CR alone");
    assertThat(expect(2, user, "a.sh --input gone").err()).contains("gone: no such file");
    assertThat(expect(2, user, "a.sh --input crash.txt --case good").err())
        .contains("cannot go with --case");
  }

  @Test
  void anInputNeedsNoCasesButUsesTheProblemsSettings(@TempDir Path empty) {
    UserFolder other = new UserFolder(empty).write("a.sh", "rev").write("in", "abc\n");
    assertThat(flat(expect(0, other, "run --input in"))).contains("|output:|cba|");
    other
        .write("cases.yaml", "files: {input: x.txt, output: y.txt}")
        .write("a.sh", "rev x.txt > y.txt");
    assertThat(flat(expect(0, other, "run --input in"))).contains("|output:|cba|");
  }
}
