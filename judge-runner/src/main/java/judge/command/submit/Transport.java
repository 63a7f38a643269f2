package judge.command.submit;

import static judge.command.submit.SiteFailureException.Kind.NO_ANSWER;
import static judge.command.submit.SiteFailureException.Kind.UNREACHABLE;

import java.io.ByteArrayOutputStream;
import java.net.ConnectException;
import java.net.ProxySelector;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.Charset;
import java.security.cert.CertificateException;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.regex.Pattern;
import javax.net.ssl.SSLHandshakeException;
import judge.support.concurrency.Interruption;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.text.SafeText;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** Makes single HTTP requests to one site, through its proxy, within limits on time and size. */
final class Transport {
  private static final long MAX_BYTES = 32 * Units.MIB;
  private static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(30);

  private static final Pattern LOOPBACK =
      Pattern.compile("(?i)localhost|127(\\.\\d{1,3}){3}|\\[::1]");

  static {
    // By default Java withholds a proxy's Basic password when it opens a tunnel.
    System.setProperty("jdk.http.auth.tunneling.disabledSchemes", "");
  }

  private final String origin;
  private final UserSettings settings;
  private final Account account;
  private final Charset charset;
  private final Duration timeout;
  private final Optional<ProxySetting> proxy;
  private final HttpClient.Builder builder = HttpClient.newBuilder();
  // Made at the first request, since it starts a thread.
  private @Nullable HttpClient http;

  Transport(URI site, Account account, UserSettings settings, Charset charset) {
    this.settings = settings;
    this.account = account;
    this.charset = charset;
    origin = Address.origin(site);
    timeout = settings.time("timeout", DEFAULT_TIMEOUT);
    proxy = ProxySetting.of(site, settings.environment().variables());
    boolean local =
        LOOPBACK.matcher(site.getHost()).matches()
            && proxy.stream()
                .allMatch(through -> LOOPBACK.matcher(through.address().getHostString()).matches());
    if (!origin.startsWith("https:") && !local && !settings.allowsHttp()) {
      throw new BadInputException(
          "%s is plain HTTP, so your password and source would travel unencrypted. Use an https address; or, on a network that you trust, write 'allow-http: true' under %s in %s"
              .formatted(
                  origin, settings.judge().name(), FileNames.shown(settings.judge().file())));
    }
    builder.version(HttpClient.Version.HTTP_1_1).connectTimeout(timeout.dividedBy(2));
    proxy.ifPresent(through -> builder.proxy(ProxySelector.of(through.address())));
    settings.file("certificate").map(TrustedCertificates::including).ifPresent(builder::sslContext);
  }

  Reply exchange(HttpRequest.Builder request) {
    Interruption.check();
    if (http == null) {
      http = builder.build();
    }
    proxy
        .map(ProxySetting::authorization)
        .filter(value -> !value.isEmpty())
        .ifPresent(value -> request.header("Proxy-Authorization", value));
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    CompletableFuture<HttpResponse<Void>> pending =
        http.sendAsync(
            request.build(),
            HttpResponse.BodyHandlers.ofByteArrayConsumer(
                part -> part.ifPresent(body::writeBytes)));
    try {
      HttpResponse<Void> response = await(pending, body);
      if (response.statusCode() == 407) {
        throw UNREACHABLE.because(route() + ": the proxy asks for a valid user name and password");
      }
      return new Reply(
          response.uri(),
          response.statusCode(),
          response.headers(),
          body.toString(charset),
          account);
    } catch (CompletionException e) {
      throw failure(Objects.requireNonNullElse(e.getCause(), e));
    } finally {
      // Closes the connection of a reply that has not ended.
      pending.cancel(true);
    }
  }

  /** The client's own timeout would end with the headers; this one covers the body too. */
  private HttpResponse<Void> await(
      CompletableFuture<HttpResponse<Void>> pending, ByteArrayOutputStream body) {
    long deadline = System.nanoTime() + timeout.toNanos();
    while (!pending.isDone() && body.size() <= MAX_BYTES) {
      if (System.nanoTime() - deadline > 0) {
        throw NO_ANSWER.because(route() + " timed out after " + Units.time(timeout));
      }
      Interruption.pause(2);
    }
    if (body.size() > MAX_BYTES) {
      throw NO_ANSWER.because(route() + ": the reply is over " + Units.size(MAX_BYTES));
    }
    return pending.join();
  }

  private SiteFailureException failure(Throwable cause) {
    String reason = Objects.requireNonNullElse(cause.getMessage(), "the connection failed");
    String detail = route() + ": " + SafeText.line(SafeText.clip(account.hideIn(reason), 200));
    if (cause instanceof SSLHandshakeException && isAboutCertificate(cause)) {
      return UNREACHABLE
          .because(detail)
          .adding(
              "The site's certificate is not trusted for this host. If a contest has its own, name the file as certificate under %s in %s, or in %s."
                  .formatted(
                      settings.judge().name(),
                      FileNames.shown(settings.judge().file()),
                      settings.variable("certificate")));
    }
    boolean notConnected =
        cause instanceof ConnectException
            || cause instanceof HttpConnectTimeoutException
            || cause instanceof SSLHandshakeException
            || reason.startsWith("Tunnel failed");
    return (notConnected ? UNREACHABLE : NO_ANSWER).because(detail);
  }

  private static boolean isAboutCertificate(@Nullable Throwable failure) {
    return failure != null
        && (failure instanceof CertificateException || isAboutCertificate(failure.getCause()));
  }

  private String route() {
    return origin + proxy.map(through -> " through " + through).orElse("");
  }
}
