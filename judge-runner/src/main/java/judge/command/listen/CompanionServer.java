package judge.command.listen;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import judge.command.common.ExtensionServer;
import judge.format.companion.CompanionProblem;
import judge.report.terminal.Terminal;
import judge.support.files.BadInputException;
import judge.support.files.JudgeFaultException;
import judge.support.text.Units;

/** The HTTP server that the extension posts to. It is open to this machine's own programs only. */
final class CompanionServer implements AutoCloseable {
  /** The ports that the extension sends plain JSON to unless it is told others. */
  static final List<Integer> USUAL_PORTS = List.of(10043, 10045, 10042, 27121, 6174, 4244, 1327);

  private static final int MAX_BYTES = (int) (16 * Units.MIB);

  private record Reply(int status, String text) {}

  private final HttpServer server;
  private final ExecutorService threads = Executors.newFixedThreadPool(8);
  private final ProblemImporter importer;
  private final Terminal terminal;
  private final AtomicInteger received = new AtomicInteger();
  private volatile int expected = 1;

  /** Listens on the first of the ports that is free. */
  CompanionServer(List<Integer> ports, ProblemImporter importer, Terminal terminal) {
    this.importer = importer;
    this.terminal = terminal;
    server =
        ExtensionServer.bind(
            ports, "give another with --port, and add it in the extension's options");
    server.createContext("/", this::handle);
    server.setExecutor(threads);
    server.start();
  }

  /** As in "127.0.0.1:10043". */
  String address() {
    return ExtensionServer.address(server);
  }

  /** Whether one problem has come, or all of a contest's. */
  boolean hasBatch() {
    return received.get() >= expected;
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      Optional<Reply> refusal = refusal(exchange);
      Reply reply = refusal.isPresent() ? refusal.get() : accept(exchange.getRequestBody());
      if (reply.status() != 200) {
        terminal.note("judge: refused a request: " + reply.text());
      }
      try {
        byte[] text = (reply.text() + "\n").getBytes(UTF_8);
        boolean head = exchange.getRequestMethod().equals("HEAD");
        exchange.getResponseHeaders().set("Content-Type", "text/plain; charset=utf-8");
        exchange.sendResponseHeaders(reply.status(), head ? -1 : text.length);
        exchange.getResponseBody().write(text, 0, head ? 0 : text.length);
        exchange.getResponseBody().flush();
      } finally {
        // The extension hangs up after half a second; its problem still counts.
        received.addAndGet(reply.status() == 200 ? 1 : 0);
      }
    }
  }

  private static Optional<Reply> refusal(HttpExchange exchange) {
    Headers headers = exchange.getRequestHeaders();
    Optional<String> foreign = ExtensionServer.whyForeign(headers);
    String length = Objects.requireNonNullElse(headers.getFirst("Content-Length"), "0");
    if (foreign.isPresent()) {
      return refuse(403, foreign.get());
    } else if (!exchange.getRequestMethod().equals("POST")) {
      return refuse(405, "it is not a POST");
    } else if (!length.matches("\\d{1,9}") || Integer.parseInt(length) > MAX_BYTES) {
      return Optional.of(tooLarge());
    }
    return Optional.empty();
  }

  private static Optional<Reply> refuse(int status, String why) {
    return Optional.of(new Reply(status, why));
  }

  private static Reply tooLarge() {
    return new Reply(413, "the body is larger than the limit of " + Units.size(MAX_BYTES));
  }

  private Reply accept(InputStream in) throws IOException {
    byte[] body = in.readNBytes(MAX_BYTES + 1);
    if (body.length > MAX_BYTES) {
      return tooLarge();
    }
    try {
      CompanionProblem problem = CompanionProblem.parse(body);
      importer.save(problem);
      expected = problem.batchSize();
      return new Reply(200, "ok");
    } catch (BadInputException | JudgeFaultException e) {
      return new Reply(e instanceof BadInputException ? 400 : 500, String.valueOf(e.getMessage()));
    }
  }

  @Override
  public void close() {
    // A folder that is being written is finished first.
    synchronized (importer) {
      server.stop(0);
      threads.shutdownNow();
    }
  }
}
