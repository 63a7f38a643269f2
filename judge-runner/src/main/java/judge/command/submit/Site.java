package judge.command.submit;

import static judge.command.submit.SiteFailureException.Kind.CHANGED_PAGE;

import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.charset.Charset;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * An HTTP session with one site. No request leaves its scheme, host and port, so neither do
 * credentials or cookies, and a POST is never repeated, not even for a redirect.
 */
final class Site {
  private static final int MAX_REDIRECTS = 8;

  private final URI base;
  private final Account account;
  private final Transport transport;
  private final Map<String, String> headers = new LinkedHashMap<>();
  // Not a CookieManager: it quotes cookies that have a Max-Age, and PHP takes the quotes as data.
  private final Map<String, String> cookies = new LinkedHashMap<>();

  Site(URI base, Account account, UserSettings settings, Charset charset) {
    this.base = base;
    this.account = account;
    transport = new Transport(base, account, settings, charset);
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
        throw reply.unexpected("an end to its redirects");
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
      throw redirect.unexpected("a valid address to go on to");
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
    Reply reply = transport.exchange(request);
    reply.headers().allValues("Set-Cookie").forEach(this::keep);
    return reply.requireUsable();
  }

  private void keep(String setCookie) {
    String pair = setCookie.split(";", 2)[0].strip();
    if (pair.matches("[!-~]+=[ -~]*")) {
      cookies.put(pair.substring(0, pair.indexOf('=')), pair);
    }
  }
}
