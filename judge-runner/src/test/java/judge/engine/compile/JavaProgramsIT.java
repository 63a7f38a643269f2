package judge.engine.compile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import judge.testing.Judged;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Java solutions under memory and stack limits, and in the shapes that people write them. */
class JavaProgramsIT {
  private static final String ACTOR =
      """
      package r1.b;
      /* public class Decoy { public static void main(String[] a) {} } */
      class Helper { String text = "class X { void main( }"; }
      public class Actor {
        static Object kept;
        static int recurse(int depth) { return depth == 0 ? 0 : recurse(depth - 1) + 1; }
        public static void main(String[] args) throws Exception {
          String[] words = new String(System.in.readAllBytes()).trim().split(" ");
          int n = Integer.parseInt(words[1]);
          switch (words[0]) {
            case "hold" -> kept = new byte[n << 20];
            case "churn" -> { for (int i = 0; i < n; i++) kept = new byte[2 << 20]; }
            case "recurse" -> recurse(n);
            case "thread" -> new Thread(() -> kept = new byte[n << 20]).start();
            case "divide" -> kept = 1 / n;
            default -> {}
          }
          System.out.printf("%.1f%n", 1.5);
        }
      }
      """;

  @TempDir Path folder;
  private UserFolder user;

  @BeforeEach
  void writeTheProgram() {
    user = new UserFolder(folder).write("my solution-2.java", ACTOR);
  }

  @ParameterizedTest
  @CsvSource({
    "print 1, 32MiB, AC",
    "churn 2000, 128MiB, AC",
    "hold 180, 256MiB, AC",
    "hold 800, 256MiB, MLE",
    "thread 800, 256MiB, MLE",
    "recurse 200000, 32MiB, AC"
  })
  void theHeapIsWhatIsLimited(String act, String memory, String verdict) {
    user.addCase("p/1", act, "1.5\n");
    assertThat(
            Judged.by(
                    user,
                    "run",
                    "p",
                    "-s",
                    "my solution-2.java",
                    "--memory",
                    memory,
                    "--time",
                    "20s")
                .said("1"))
        .startsWith(verdict);
  }

  @Test
  void anExceptionIsNamedAndTheStackCanBeSet() {
    user.addCase("p/divide", "divide 0", "1.5\n").addCase("p/deep", "recurse 200000", "1.5\n");
    Judged run =
        Judged.by(user, "run", "p", "-s", "my solution-2.java", "--stack", "1MiB", "--time", "20s");
    assertThat(run.said("divide"))
        .startsWith("RTE exited with status 1: Exception")
        .contains("ArithmeticException", "Actor.main");
    assertThat(run.said("deep"))
        .startsWith("RTE")
        .contains("StackOverflowError", "more lines", "(more in ");
  }

  @Test
  void theHostsJvmOptionsAndLocaleChangeNothing() {
    user.addCase("p/é", "hold 20", "1.5\n")
        .env("JAVA_TOOL_OPTIONS", "-Duser.language=de -XX:+UseG1GC")
        .env("_JAVA_OPTIONS", "-Xmx8m")
        .env("LC_ALL", "C")
        .env("CLASSPATH", "/nowhere");
    assertThat(Judged.by(user, "run", "p", "-s", "my solution-2.java").verdicts())
        .containsEntry("é", "AC");
  }

  @Test
  void aReadyJavaCommandGetsJavasLimits() {
    user.write("Actor.java", ACTOR)
        .addCase("p/small", "print 1", "1.5\n")
        .addCase("p/large", "hold 100", "1.5\n");
    assertThat(
            user.command(System.getProperty("java.home") + "/bin/javac", "-d", ".", "Actor.java")
                .status())
        .isZero();
    assertThat(Judged.by(user, "run", "p", "-c", "java r1.b.Actor", "--memory", "32MiB").verdicts())
        .containsEntry("small", "AC")
        .containsEntry("large", "MLE");
  }

  @Test
  void classesComeFromTheSourcePathAndAChangeThereIsSeen() {
    user.write(
            "Entry.java",
            "import lib.Answer; class Entry { public static void main(String[] a) { System.out.println(Answer.N); } }")
        .write(
            "src/lib/Answer.java", "package lib; public class Answer { public static int N = 42; }")
        .write("src/lib/Unused.java", "not Java")
        .addCase("p/1", "", "42\n");
    assertThat(Judged.by(user, "run", "p", "-s", "Entry.java", "--source-path", "src").verdict())
        .isEqualTo("AC");
    user.write(
        "src/lib/Answer.java", "package lib; public class Answer { public static int N = x; }");
    Judged broken = Judged.by(user, "run", "p", "-s", "Entry.java", "--source-path", "src");
    assertThat(broken.verdict()).isEqualTo("CE");
    assertThat(broken.outcome().out()).contains("src/lib/Answer.java:1");
  }

  @Test
  void aSourceSavedOnWindowsCompiles() {
    byte[] marked =
        "\u00ef\u00bb\u00bf// caf\u00e9\r\nclass A { public static void main(String[] a) { System.out.println(1); } }\r\n"
            .getBytes(ISO_8859_1);
    assertThat(
            Judged.by(
                    user.write("A.JAVA", marked).addCase("p/1", "", "1\n"),
                    "run",
                    "p",
                    "-s",
                    "A.JAVA")
                .verdict())
        .isEqualTo("AC");
  }
}
