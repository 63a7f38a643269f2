package judge.command.submit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import judge.command.profile.JudgeSettings;
import judge.support.files.AtomicFile;
import judge.support.files.BadInputException;
import judge.testing.UserFolder;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Proxies, certificates and stalled replies, all on loopback servers that the tests start. */
class TransportIT {
  private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
  @TempDir static Path home;
  private static HttpsServer secure;
  private static final List<Headers> received = new CopyOnWriteArrayList<>();

  @BeforeAll
  static void startAServerWithItsOwnCertificate() throws Exception {
    String keytool = Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
    UserFolder.Outcome made =
        new UserFolder(home)
            .command(
                Stream.concat(
                        Stream.of(keytool),
                        Stream.of(
                            "-genkeypair -keyalg EC -alias a -dname CN=contest -ext san=ip:127.0.0.1 -keystore keys -storepass secret -J-XX:TieredStopAtLevel=1"
                                .split(" ")))
                    .toArray(String[]::new));
    assertThat(made.status()).as("%s", made).isZero();
    KeyStore keys = KeyStore.getInstance(home.resolve("keys").toFile(), "secret".toCharArray());
    AtomicFile.write(
        home.resolve("contest.pem"),
        "-----BEGIN CERTIFICATE-----\r\n"
            + Base64.getMimeEncoder().encodeToString(keys.getCertificate("a").getEncoded())
            + "\r\n-----END CERTIFICATE-----\r\n");
    KeyManagerFactory managers =
        KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
    managers.init(keys, "secret".toCharArray());
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(managers.getKeyManagers(), null, null);
    secure = HttpsServer.create(new InetSocketAddress(LOOPBACK, 0), 0);
    secure.setHttpsConfigurator(new HttpsConfigurator(context));
    secure.createContext(
        "/",
        exchange -> {
          received.add(exchange.getRequestHeaders());
          exchange.sendResponseHeaders(204, -1);
          exchange.close();
        });
    secure.start();
  }

  @AfterAll
  static void stopServer() {
    secure.stop(0);
  }

  private Reply get(String url, String yaml) {
    AtomicFile.write(home.resolve("judges.yaml"), "domjudge: {" + yaml + "}");
    UserSettings settings =
        new UserSettings(
            JudgeSettings.load("domjudge", home.resolve("judges.yaml")),
            UserFolder.atHome(home, Map.of()));
    return new Site(URI.create(url + "/"), new Account("me", "s3cret", false, ""), settings, UTF_8)
        .get("");
  }

  private static String secureUrl(String host) {
    return "https://" + host + ":" + secure.getAddress().getPort();
  }

  @Test
  void aContestsCertificateIsTrustedOnlyWhenNamedAndOnlyForItsHost() {
    assertThatThrownBy(() -> get(secureUrl("127.0.0.1"), ""))
        .hasMessageContainingAll("cannot connect", "JUDGE_DOMJUDGE_CERTIFICATE");
    assertThat(get(secureUrl("127.0.0.1"), "certificate: contest.pem").status()).isEqualTo(204);
    assertThatThrownBy(() -> get(secureUrl("localhost"), "certificate: contest.pem"))
        .hasMessageContaining("not trusted for this host");
    assertThatThrownBy(() -> get(secureUrl("127.0.0.1"), "certificate: judges.yaml"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("is not a certificate");
  }

  /** In a subprocess, because the JDK decides once for each JVM whether to send such a password. */
  @Test
  void httpsIsTunnelledAndTheProxysPasswordStopsAtTheProxy() throws Exception {
    received.clear();
    UserFolder user =
        new UserFolder(home)
            .addCase("p/1", "1\n", "1\n")
            .write("p/a.py", "print(input())\n")
            .env("JUDGE_DOMJUDGE_URL", secureUrl("127.0.0.1"))
            .env("JUDGE_DOMJUDGE_CERTIFICATE", home.resolve("contest.pem").toString())
            .env("JUDGE_DOMJUDGE_USER", "me")
            .env("JUDGE_DOMJUDGE_PASSWORD", "s3cret")
            .env("no_proxy", "other.test");
    UserFolder.needs("python3");
    try (ServerSocket proxy = new ServerSocket(0, 1, LOOPBACK);
        Socket site = new Socket(LOOPBACK, secure.getAddress().getPort());
        UserFolder.Running submit =
            user.env("https_proxy", "http://me:p%40ss@127.0.0.1:" + proxy.getLocalPort())
                .startJudge("submit", "p", "--to", "domjudge", "--id", "a", "--yes")) {
      try (Socket client = accept(proxy)) {
        assertThat(readHead(client))
            .startsWith("CONNECT 127.0.0.1:" + site.getPort())
            .contains("Basic bWU6cEBzcw==");
        client.getOutputStream().write("HTTP/1.1 200 OK\r\n\r\n".getBytes(UTF_8));
        inThread(() -> client.getInputStream().transferTo(site.getOutputStream()));
        inThread(() -> site.getInputStream().transferTo(client.getOutputStream()));
        assertThat(submit.finish().err()).as("the site's reply came back").contains("204");
      }
      assertThat(received)
          .isNotEmpty()
          .noneMatch(headers -> headers.containsKey("Proxy-Authorization"));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      https://judge.a.test      | b.test, .A.test | false
      https://a.test            | a.test:443      | false
      https://a.test            | *               | false
      https://10.1.2.3          | 10.0.0.0/8      | false
      https://[::1]             | ::1             | false
      http://a.test             | b.test          | false
      https://mega.test         | a.test,         | true
      https://a.test:8443       | a.test:443      | true
      https://11.1.2.3          | 10.0.0.0/8      | true
      """)
  void noProxyExemptsHostsDomainsAndNetworks(URI site, String noProxy, boolean proxied) {
    assertThat(
            ProxySetting.of(site, Map.of("https_proxy", "proxy.test:3128", "NO_PROXY", noProxy))
                .isPresent())
        .isEqualTo(proxied);
  }

  @Test
  void aBadProxyIsNamedButNotQuoted() {
    assertThatThrownBy(
            () ->
                ProxySetting.of(
                    URI.create("https://a.test"),
                    Map.of("HTTPS_PROXY", "socks5://me:s3cret@a.test")))
        .hasMessageStartingWith("HTTPS_PROXY: only an HTTP proxy")
        .hasMessageNotContaining("s3cret");
  }

  @Test
  void aReplyThatStallsAfterItsHeadersLeavesNoSocketOrBlockedThread() throws Exception {
    try (ServerSocket server = new ServerSocket(0, 1, LOOPBACK)) {
      CompletableFuture<Reply> reply =
          inThread(() -> get("http://127.0.0.1:" + server.getLocalPort(), "timeout: 1s"));
      try (Socket client = accept(server)) {
        readHead(client);
        client
            .getOutputStream()
            .write("HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\nstart".getBytes(UTF_8));
        assertThatThrownBy(reply::join).hasMessageContaining("timed out after 1 s");
        assertThat(client.getInputStream().read()).as("the end of the connection").isEqualTo(-1);
      }
    }
    UserFolder.await(
        "no thread to be reading the reply",
        () ->
            Thread.getAllStackTraces().values().stream()
                .flatMap(Stream::of)
                .noneMatch(frame -> frame.getClassName().contains("ResponseSubscribers")));
  }

  private static Socket accept(ServerSocket server) throws IOException {
    server.setSoTimeout(60_000);
    Socket client = server.accept();
    client.setSoTimeout(60_000);
    return client;
  }

  private static String readHead(Socket client) throws IOException {
    StringBuilder head = new StringBuilder();
    while (head.indexOf("\r\n\r\n") < 0) {
      int next = client.getInputStream().read();
      assertThat(next).as("more after %s", head).isNotNegative();
      head.append((char) next);
    }
    return head.toString();
  }

  private static <T> CompletableFuture<T> inThread(Callable<T> work) {
    CompletableFuture<T> result = new CompletableFuture<>();
    new Thread(
            () -> {
              try {
                result.complete(work.call());
              } catch (Exception e) {
                result.completeExceptionally(e);
              }
            })
        .start();
    return result;
  }
}
