package judge.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import judge.testing.UserFolder;

/** A headless Chromium of its own, driven over the DevTools protocol on the loopback. */
final class Browser implements AutoCloseable {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String FLAGS =
      "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking"
          + " --disable-component-update --disable-sync --disable-back-forward-cache --remote-debugging-port=0";

  private final Process process;
  private final BlockingQueue<String> inbox = new LinkedBlockingQueue<>();
  private final List<JsonNode> events = new ArrayList<>();
  private WebSocket socket;
  private String session = "";
  private int calls;

  Browser(Path profile) throws IOException {
    List<String> command = new ArrayList<>(List.of(("chromium " + FLAGS).split(" ")));
    command.add("--user-data-dir=" + profile);
    if ("root".equals(System.getProperty("user.name"))) {
      command.add("--no-sandbox");
    }
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    // What it leaves behind then goes with the test's folder.
    builder.environment().put("TMPDIR", profile.getParent().toString());
    process = builder.redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
  }

  void connect(Path profile) throws Exception {
    Path file = profile.resolve("DevToolsActivePort");
    UserFolder.await("Chromium to listen", () -> file.toFile().length() > 0 || !process.isAlive());
    List<String> address = Files.readAllLines(file);
    URI uri = URI.create("ws://127.0.0.1:" + address.get(0) + address.get(1));
    socket =
        HttpClient.newHttpClient()
            .newWebSocketBuilder()
            .buildAsync(uri, new MessageJoiner())
            .join();
    JsonNode target = call("Target.createTarget", Map.of("url", "about:blank")).get("targetId");
    session =
        call("Target.attachToTarget", Map.of("targetId", target, "flatten", true))
            .get("sessionId")
            .asText();
    for (String domain : List.of("Page", "Network", "Log", "Runtime")) {
      call(domain + ".enable", Map.of());
    }
    call("Emulation.setFocusEmulationEnabled", Map.of("enabled", true));
  }

  void open(Path page, int width, String scheme) throws Exception {
    call(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
    call(
        "Emulation.setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
    load("Page.navigate", Map.of("url", page.toUri().toString()));
  }

  void back() throws Exception {
    JsonNode history = call("Page.getNavigationHistory", Map.of());
    load(
        "Page.navigateToHistoryEntry",
        Map.of(
            "entryId",
            history.get("entries").get(history.get("currentIndex").asInt() - 1).get("id")));
  }

  private void load(String method, Map<String, Object> parameters) throws Exception {
    events.clear();
    call(method, parameters);
    while (events("Page.loadEventFired").isEmpty()) {
      events.add(next());
    }
  }

  /** The value of a script's expression, as text. */
  String ask(String expression) throws Exception {
    JsonNode reply =
        call("Runtime.evaluate", Map.of("expression", expression, "awaitPromise", true));
    assertThat(reply.get("exceptionDetails")).as(expression).isNull();
    return reply.at("/result/value").asText();
  }

  /** Presses Tab, Enter or the key of a character, and lets the page's timers run. */
  void press(String key) throws Exception {
    String text = Map.of("Tab", "\t", "Enter", "\r").getOrDefault(key, key);
    int code = Character.isDigit(text.charAt(0)) || text.charAt(0) <= ' ' ? text.charAt(0) : 0;
    for (String type : List.of("keyDown", "keyUp")) {
      call(
          "Input.dispatchKeyEvent",
          Map.of("type", type, "key", key, "text", text, "windowsVirtualKeyCode", code));
    }
    ask("new Promise(done => setTimeout(done))");
  }

  /** What the page has reported since it was opened. */
  List<JsonNode> events(String method) {
    return events.stream().filter(event -> event.path("method").asText().equals(method)).toList();
  }

  JsonNode call(String method, Map<String, Object> parameters) throws Exception {
    Map<String, Object> message =
        Map.of("id", ++calls, "method", method, "params", parameters, "sessionId", session);
    socket.sendText(JSON.writeValueAsString(message), true).join();
    JsonNode reply = next();
    for (; reply.path("id").asInt() != calls; reply = next()) {
      events.add(reply);
    }
    assertThat(reply.get("error")).as(method).isNull();
    return reply.get("result");
  }

  private JsonNode next() throws Exception {
    String message = inbox.poll(4, TimeUnit.MINUTES);
    assertThat(message).as("a message from Chromium").isNotNull();
    return JSON.readTree(message);
  }

  @Override
  public void close() {
    List<ProcessHandle> helpers = process.descendants().toList();
    process.destroy();
    process.onExit().completeOnTimeout(process, 30, TimeUnit.SECONDS).join().destroyForcibly();
    helpers.forEach(ProcessHandle::destroyForcibly);
  }

  /** Joins the parts of each message. */
  private final class MessageJoiner implements WebSocket.Listener {
    private final StringBuilder message = new StringBuilder();

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
      message.append(part);
      if (last) {
        inbox.add(message.toString());
        message.setLength(0);
      }
      from.request(1);
      return null;
    }
  }
}
