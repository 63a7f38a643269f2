import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the oldest judges ask of a source. Animal Sniffer checks the API, in the build itself. */
class SubmissionTest {
  private static final Path SOURCE = Path.of("src/main/java/Main.java");

  @Test
  void compilesAsJava5() {
    assertThat(java5Errors(SOURCE)).isEmpty();
  }

  @Test
  void laterSyntaxWouldBeNoticed(@TempDir Path folder) throws IOException {
    Path source = folder.resolve("Main.java");
    Files.writeString(source, "class Main { void f(String s) { switch (s) { default: } } }");
    assertThat(java5Errors(source)).contains("below 1.7");
  }

  @Test
  void isOneShortAsciiFileWithNoPublicClass() throws IOException {
    assertThat(SOURCE.getParent().toFile().list()).containsExactly("Main.java");
    assertThat(Files.readString(SOURCE))
        .matches("\\p{ASCII}*")
        .hasSizeLessThan(50_000)
        .contains("\nclass Main {")
        .doesNotContain("\npublic ", "\npackage ");
  }

  private static String java5Errors(Path source) {
    StringWriter text = new StringWriter();
    PrintWriter writer = new PrintWriter(text);
    String[] arguments = {"-1.5", "-nowarn", "-proc:none", "-d", "none", source.toString()};
    return BatchCompiler.compile(arguments, writer, writer, null) ? "" : "failed: " + text;
  }
}
