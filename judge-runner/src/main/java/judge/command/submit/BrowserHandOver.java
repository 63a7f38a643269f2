package judge.command.submit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpServer;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.command.bundle.Bundle;
import judge.command.common.ExtensionServer;
import judge.engine.compile.language.Language;
import judge.report.terminal.Terminal;
import judge.support.concurrency.Interruption;
import judge.support.files.BadInputException;

/**
 * Hands a bundle to the cph-submit extension, which sends it from the browser in which the user is
 * signed in.
 *
 * @param language the extension's number for it, which is Codeforces'
 */
record BrowserHandOver(String url, String problem, int language) {
  static final int USUAL_PORT = 27121;

  private static final Map<String, Integer> ON_BOTH =
      Map.of(
          "c", 43, "cpp", 91, "java", 87, "python", 70, "pypy", 70, "rust", 75, "javascript", 55);
  // On CSES the extension would send these as C++, or as Python 3.
  private static final Map<String, Integer> ON_CODEFORCES =
      Map.of("kotlin", 88, "go", 32, "csharp", 9, "python2", 40);

  /** Refuses what the extension would send to another place, or as another language. */
  static BrowserHandOver of(Destination destination, Optional<Language> language) {
    boolean cses = destination.name().equals("cses");
    if (!cses && !destination.name().equals("codeforces")) {
      throw new BadInputException(
          "--browser: the cph-submit extension sends to codeforces and cses, not to "
              + destination.name());
    }
    String id = destination.problem();
    Matcher parts = Pattern.compile(cses ? "(\\d+)" : "(\\d+)([A-Za-z]\\d*)").matcher(id);
    if (!parts.matches()
        && (cses || !id.matches("https://codeforces\\.com/[\\w/]+/problem/[\\w/]+"))) {
      throw new BadInputException(
          "--browser needs the problem's id, as in --id "
              + (cses ? "1068" : "1900B")
              + ", or under 'submit' in cases.yaml");
    }
    String url =
        !parts.matches()
            ? id
            : cses
                ? "https://cses.fi/problemset/task/" + id
                : "https://codeforces.com/"
                    + (parts.group(1).length() > 5 ? "gym/" : "contest/")
                    + parts.group(1)
                    + "/problem/"
                    + parts.group(2).toUpperCase(Locale.ROOT);
    return new BrowserHandOver(
        url,
        id,
        language
            .map(Language::id)
            .map(
                known ->
                    cses || ON_BOTH.containsKey(known)
                        ? ON_BOTH.get(known)
                        : ON_CODEFORCES.get(known))
            .orElseThrow(
                () ->
                    new BadInputException(
                        "--browser: the extension would send "
                            + language.map(Language::name).orElse("this source")
                            + " to "
                            + destination.name()
                            + " as another language; submit it by hand")));
  }

  /**
   * Waits for the extension to ask, and says whether it did. It would submit every reply that has a
   * source, so only one has.
   */
  boolean offer(Bundle bundle, int port, Duration wait, Terminal terminal) {
    String source = new String(bundle.bytes(), UTF_8);
    if (!Arrays.equals(source.getBytes(UTF_8), bundle.bytes())) {
      throw new BadInputException(
          bundle.sources().get(0),
          "is not UTF-8, so the browser would change it; give its --encoding");
    }
    byte[] reply =
        new ObjectMapper()
            .createObjectNode()
            .put("empty", false)
            .put("url", url)
            .put("problemName", problem)
            .put("sourceCode", source)
            .put("languageId", language)
            .toString()
            .getBytes(UTF_8);
    AtomicBoolean taken = new AtomicBoolean();
    CountDownLatch delivered = new CountDownLatch(1);
    HttpServer server =
        ExtensionServer.bind(
            List.of(port),
            "the extension asks only port "
                + USUAL_PORT
                + ", so close cph or 'judge listen' if one of them has it");
    server.createContext(
        "/",
        exchange -> {
          // A page cannot set this header without asking first, and nothing here ever allows that.
          boolean extension =
              exchange.getRequestMethod().equals("GET")
                  && exchange.getRequestURI().getPath().equals("/getSubmit")
                  && "true".equals(exchange.getRequestHeaders().getFirst("cph-submit"))
                  && ExtensionServer.whyForeign(exchange.getRequestHeaders()).isEmpty();
          boolean gives = extension && !taken.getAndSet(true);
          byte[] body = gives ? reply : "{\"empty\":true}".getBytes(UTF_8);
          try (exchange) {
            exchange
                .getResponseHeaders()
                .putAll(
                    Map.of(
                        "Content-Type",
                        List.of("application/json"),
                        "Cache-Control",
                        List.of("no-store")));
            exchange.sendResponseHeaders(extension ? 200 : 403, extension ? body.length : -1);
            exchange.getResponseBody().write(body, 0, extension ? body.length : 0);
          } finally {
            if (gives) {
              delivered.countDown();
            }
          }
        });
    ExecutorService threads = Executors.newFixedThreadPool(4);
    server.setExecutor(threads);
    server.start();
    try {
      terminal.note(
          "listening on "
              + ExtensionServer.address(server)
              + " for the cph-submit extension, which asks every 3 s; Ctrl-C ends it");
      for (long start = System.nanoTime();
          delivered.getCount() > 0
              && (System.nanoTime() - start < wait.toNanos() || taken.getAndSet(true)); ) {
        Interruption.pause(20);
      }
      return delivered.getCount() == 0;
    } finally {
      server.stop(0);
      threads.shutdownNow();
    }
  }
}
