package judge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.testing.UserFolder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Replays the manual's walk-throughs. A console block is typed into a shell and must print what the
 * page shows, apart from times and sizes, where "…" stands for any text. Any other block is saved
 * under the file name that ends the sentence before it, or is a diff to that file, or is what the
 * browser sends.
 */
class TutorialIT {
  private static final Pattern BLOCK =
      Pattern.compile("(?ms)(?:`([^`\\n]+)`:\\n\\n)?^```(\\w+)\\n(.*?)^```$");
  private static final Pattern FIGURE = Pattern.compile("[\\d.]+ (ms|s|KiB|MiB)\\b");

  @TempDir Path home;
  private UserFolder user;
  private Path folder = Path.of("");

  @ParameterizedTest
  @CsvSource({
    "tutorial, A round in C++, g++",
    "tutorial, Finding the hidden test, python3",
    "olympiad, From a new problem to a package, g++"
  })
  void thePageIsTrue(String name, String heading, String compiler) throws Exception {
    UserFolder.needs(compiler);
    user =
        new UserFolder(home)
            .env("HOME", home.toString())
            .env("JUDGE_COMMAND", "judge")
            // Keeps submit from the clipboard of whoever runs the tests.
            .env("DISPLAY", "")
            .env("WAYLAND_DISPLAY", "")
            .env("PATH", UserFolder.DIST + File.pathSeparator + System.getenv("PATH"));
    String page = new UserFolder(UserFolder.CHECKOUT).read("docs/" + name + ".md");
    String section = page.split("\n## " + Pattern.quote(heading) + "\n")[1].split("\n## ")[0];
    List<MatchResult> blocks = BLOCK.matcher(section).results().toList();
    assertThat(blocks).anyMatch(block -> block.group(2).equals("console"));
    for (MatchResult block : blocks) {
      String text = block.group(3);
      switch (block.group(2)) {
        case "console" -> {
          for (String step : text.substring(2).split("(?m)^\\$ ")) {
            type(step.split("\n", 2)[0], step.split("\n", 2)[1], blocks);
          }
        }
        case "json" -> assertThat(text).contains("tests");
        case "diff" -> edit(folder.resolve(block.group(1)).toString(), text);
        default -> user.write(folder.resolve(block.group(1)).toString(), text);
      }
    }
  }

  private void type(String command, String shown, List<MatchResult> blocks) throws Exception {
    if (command.startsWith("cd ")) {
      folder = folder.resolve(command.substring(3)).normalize();
      return;
    }
    boolean listens = command.startsWith("judge listen");
    String line =
        "cd './"
            + folder
            + "' && exec 2>&1 && "
            + (listens ? "exec " + command + " --port 0" : command);
    try (UserFolder.Running running = user.start("bash", "-c", line)) {
      if (listens) {
        send(
            running,
            blocks.stream()
                .filter(block -> block.group(2).equals("json"))
                .findFirst()
                .orElseThrow()
                .group(3));
      }
      String printed = running.finish().out();
      String pattern =
          Stream.of(plain(shown).split("…\n?", -1))
              .map(Pattern::quote)
              .collect(Collectors.joining(".*"));
      assertThat(Pattern.compile(pattern, Pattern.DOTALL).matcher(plain(printed)).matches())
          .as("$ %s%nprints%n%s%nbut the tutorial shows%n%s", command, printed, shown)
          .isTrue();
    }
  }

  private static String plain(String text) {
    return FIGURE
        .matcher(text)
        .replaceAll("N")
        .replaceAll(" +", " ")
        // A terminal is not told where an output that it shows in full is kept.
        .replaceAll("output: \\S+\\.out", "output:")
        .replaceAll("127\\.0\\.0\\.1:\\d+", "ADDRESS");
  }

  private static void send(UserFolder.Running listen, String json) throws Exception {
    listen.awaitText("Ctrl-C");
    Matcher address =
        Pattern.compile("127\\.0\\.0\\.1:\\d+").matcher(Files.readString(listen.out()));
    assertThat(address.find()).isTrue();
    HttpURLConnection post =
        (HttpURLConnection)
            URI.create("http://" + address.group()).toURL().openConnection(Proxy.NO_PROXY);
    post.setDoOutput(true);
    post.getOutputStream().write(json.getBytes(UTF_8));
    assertThat(post.getResponseCode()).isEqualTo(200);
  }

  /** Applies each run of removed and added lines. */
  private void edit(String file, String diff) {
    Pattern.compile("(?m)((?:^-.*\\n)+)((?:^\\+.*\\n)*)")
        .matcher(diff)
        .results()
        .forEach(
            hunk -> {
              String removed = hunk.group(1).replaceAll("(?m)^-", "");
              assertThat(user.read(file)).contains(removed);
              user.write(
                  file, user.read(file).replace(removed, hunk.group(2).replaceAll("(?m)^\\+", "")));
            });
  }
}
