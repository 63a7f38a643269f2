package judge.command.submit;

import static judge.command.submit.SiteFailureException.Kind.CHANGED_PAGE;
import static judge.command.submit.SiteFailureException.Kind.NO_ANSWER;
import static judge.command.submit.SiteFailureException.Kind.UNREACHABLE;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLHandshakeException;
import judge.support.concurrency.Interruption;
import judge.support.text.SafeText;
import judge.support.text.Units;

/**
 * An HTTP session with one site. No request leaves its scheme, host and port, so neither do
 * credentials or cookies, and a POST is never repeated, not even for a redirect.
 */
final class Site {
  private static final int MAX_REDIRECTS = 8;
  private static final int MAX_BYTES = (int) (32 * Units.MIB);

  private final URI base;
  private final Account account;
  private final Duration timeout;
  private final Charset charset;
  private final HttpClient http;
  private final Map<String, String> headers = new LinkedHashMap<>();
  // Not a CookieManager: it quotes cookies that have a Max-Age, and PHP takes the quotes as data.
  private final Map<String, String> cookies = new LinkedHashMap<>();

  Site(URI base, Account account, Duration timeout, Charset charset) {
    this.base = base;
    this.account = account;
    this.timeout = timeout;
    this.charset = charset;
    http =
        HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(timeout.dividedBy(2))
            .build();
    headers.put("User-Agent", "judge-submit");
    headers.put("Referer", base.toString());
  }

  Site withBasicAuthentication() {
    headers.put("Authorization", "Basic " + account.basic());
    return this;
  }

  URI address(String path) {
    return base.resolve(path);
  }

  /** Fetches a page, following redirects. */
  Reply get(String path) {
    return follow(exchange(request(address(path))));
  }

  /** Sends one request and returns its own reply, which may be a redirect. */
  Reply post(String path, Form.Body body) {
    return exchange(
        request(address(path))
            .header("Content-Type", body.type())
            .POST(HttpRequest.BodyPublishers.ofByteArray(body.bytes())));
  }

  /** Fetches the page that a chain of redirects ends at. */
  Reply follow(Reply first) {
    Reply reply = first;
    for (int hops = 0; reply.isRedirect(); hops++) {
      if (hops == MAX_REDIRECTS) {
        throw reply.lacks("an end to its redirects");
      }
      reply = exchange(request(target(reply)));
    }
    return reply;
  }

  /** Where a redirect leads, which must be on this site. */
  URI target(Reply redirect) {
    String location = redirect.location().replace(" ", "%20");
    try {
      // URI.resolve drops the last path segment before a bare query; browsers keep it.
      String path = location.startsWith("?") ? redirect.address().getRawPath() : "";
      return onSite(redirect.address().resolve(path + location));
    } catch (IllegalArgumentException e) {
      throw redirect.lacks("a valid address to go on to");
    }
  }

  private URI onSite(URI address) {
    if (!Address.origin(address).equals(Address.origin(base))) {
      throw CHANGED_PAGE.because(
          "%s redirects to %s, which was not followed; if the judge has moved, set its url"
              .formatted(Address.origin(base), account.hideIn(Address.origin(address))));
    }
    return address;
  }

  private HttpRequest.Builder request(URI address) {
    HttpRequest.Builder request = HttpRequest.newBuilder(onSite(address));
    headers.forEach(request::header);
    return cookies.isEmpty()
        ? request
        : request.header("Cookie", String.join("; ", cookies.values()));
  }

  private Reply exchange(HttpRequest.Builder request) {
    Interruption.check();
    // The client's own timeout would end with the headers; this one covers the body too.
    CompletableFuture<Reply> pending =
        http.sendAsync(request.build(), HttpResponse.BodyHandlers.ofInputStream())
            .thenApplyAsync(this::read)
            .orTimeout(timeout.toMillis(), TimeUnit.MILLISECONDS);
    while (!pending.isDone()) {
      Interruption.pause(5);
    }
    try {
      Reply reply = pending.join();
      reply.headers().allValues("Set-Cookie").forEach(this::keep);
      return reply.screened();
    } catch (CompletionException e) {
      throw failure(Objects.requireNonNullElse(e.getCause(), e));
    }
  }

  private Reply read(HttpResponse<InputStream> response) {
    try (InputStream in = response.body()) {
      byte[] body = in.readNBytes(MAX_BYTES + 1);
      if (body.length > MAX_BYTES) {
        throw new IOException("the reply is over " + Units.size(MAX_BYTES));
      }
      return new Reply(
          response.uri(),
          response.statusCode(),
          response.headers(),
          new String(body, charset),
          account);
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  private void keep(String setCookie) {
    String pair = setCookie.split(";", 2)[0].strip();
    if (pair.matches("[!-~]+=[ -~]*")) {
      cookies.put(pair.substring(0, pair.indexOf('=')), pair);
    }
  }

  private SiteFailureException failure(Throwable cause) {
    if (cause instanceof TimeoutException) {
      return NO_ANSWER.because(Address.origin(base) + " timed out after " + Units.time(timeout));
    }
    boolean neverLeft =
        cause instanceof ConnectException
            || cause instanceof HttpConnectTimeoutException
            || cause instanceof SSLHandshakeException;
    String reason = cause.getMessage() == null ? "the connection failed" : cause.getMessage();
    return (neverLeft ? UNREACHABLE : NO_ANSWER)
        .because(
            Address.origin(base)
                + ": "
                + SafeText.line(SafeText.clip(account.hideIn(reason), 200)));
  }
}
