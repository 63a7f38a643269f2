package judge.command.listen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.testing.Sums;
import judge.testing.UserFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code judge listen}, on a port of the system's choosing. */
class ListenIT {
  private static final String TASK =
      """
      {"name": "../A. Sum: #1", "url": "https://judge.example/1", "timeLimit": 1500,
       "memoryLimit": 64, "tests": [{"input": "1 2\\n", "output": "3\\n"}], "batch": {"size": 3}}
      """;

  @TempDir Path folder;

  @Test
  void writesFoldersForTheExtensionAndForNobodyElse() throws IOException {
    UserFolder user =
        new UserFolder(folder)
            .write("a-sum-1/notes.txt", "mine")
            .write("t.sh", "read a b; echo $((a + b))");
    try (UserFolder.Running running =
        user.startJudge("listen", "--port", "0", "--once", "--template", "t.sh")) {
      running.awaitText("Ctrl-C");
      Matcher address =
          Pattern.compile("127\\.0\\.0\\.1:(\\d+)").matcher(Files.readString(running.err()));
      assertThat(address.find()).isTrue();
      int port = Integer.parseInt(address.group(1));
      String local = "Host: localhost\r\n";
      assertThat(post(port, local + "Origin: https://page.example\r\n", "", 0)).contains(" 403");
      assertThat(post(port, local + "Origin: null\r\n", "", 0)).contains(" 403");
      assertThat(post(port, "Host: page.example\r\n", "", 0)).contains(" 403");
      assertThat(post(port, local, "", 20_000_000)).contains(" 413");
      assertThat(post(port, local, "[1", 2)).contains(" 400");
      assertThat(post(port, local + "Origin: moz-extension://ab-12\r\n", TASK, TASK.length()))
          .contains(" 200");
      user.write("a-sum-1-2/sample-1.in", "2 1\n");
      post(port, local, TASK, TASK.length());
      String other = TASK.replace("example/1", "example/2");
      post(port, local, other, other.length());
      assertThat(running.finish().status()).isZero();
    }
    assertThat(Sums.files(user, ".")).containsExactly("a-sum-1", "a-sum-1-2", "a-sum-1-3", "t.sh");
    assertThat(Sums.files(user, "a-sum-1")).containsExactly("notes.txt");
    assertThat(Sums.files(user, "a-sum-1-3"))
        .containsExactly(".starter", "cases.yaml", "main.sh", "sample-1.ans", "sample-1.in");
    assertThat(user.read("a-sum-1-2/sample-1.in")).isEqualTo("2 1\n");
    assertThat(Sums.expect(0, user, "run a-sum-1-2").out()).contains("1.5 s", "64 MiB");
  }

  /** The reply's status line. */
  private static String post(int port, String headers, String body, int length) throws IOException {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      socket.setSoTimeout(120_000);
      String request =
          "POST / HTTP/1.1\r\n" + headers + "Content-Length: " + length + "\r\n\r\n" + body;
      socket.getOutputStream().write(request.getBytes(UTF_8));
      return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine();
    }
  }
}
