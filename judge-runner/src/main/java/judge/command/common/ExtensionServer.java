package judge.command.common;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.text.SafeText;

/**
 * What the servers for browser extensions share. They are open to this machine's own programs only,
 * and to no web page.
 */
public final class ExtensionServer {
  private static final Pattern EXTENSION =
      Pattern.compile("(chrome|moz|safari-web)-extension://[\\w-]+/?");
  private static final Pattern LOCAL =
      Pattern.compile("(?i)(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d+)?");
  private static final int MAX_PORT = 65535;

  private ExtensionServer() {}

  /** A server on the first of the ports that is free. */
  public static HttpServer bind(List<Integer> ports, String remedy) {
    // In seconds. A client that stalls must not keep a thread.
    System.setProperty("sun.net.httpserver.maxReqTime", "10");
    String reason = "";
    for (int port : ports) {
      if (port < 0 || port > MAX_PORT) {
        throw new BadInputException("--port: " + port + " is not between 0 and " + MAX_PORT);
      }
      try {
        return HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 64);
      } catch (IOException e) {
        reason = FileNames.reason(e);
      }
    }
    throw new BadInputException(
        "cannot listen on port "
            + ports.stream().map(String::valueOf).collect(Collectors.joining(", "))
            + ": "
            + reason
            + "; "
            + remedy);
  }

  /** As in "127.0.0.1:10043". */
  public static String address(HttpServer server) {
    return server.getAddress().getAddress().getHostAddress() + ":" + server.getAddress().getPort();
  }

  /**
   * Why the request may be a web page's, if it may. A browser marks a page's request with its
   * origin, or with "null".
   */
  public static Optional<String> whyForeign(Headers headers) {
    return headers.getOrDefault("Origin", List.of()).stream()
        .filter(origin -> !EXTENSION.matcher(origin).matches())
        .findFirst()
        .map(
            origin -> "it comes from a web page (" + SafeText.clip(SafeText.line(origin), 80) + ")")
        .or(
            () ->
                Optional.of("it is not addressed to localhost")
                    .filter(
                        any ->
                            !LOCAL
                                .matcher(Objects.requireNonNullElse(headers.getFirst("Host"), ""))
                                .matches()));
  }
}
