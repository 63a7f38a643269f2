package judge.command.submit;

import static judge.command.submit.SiteFailureException.Kind.BLOCKED;
import static judge.command.submit.SiteFailureException.Kind.CHANGED_PAGE;
import static judge.command.submit.SiteFailureException.Kind.NO_ANSWER;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.net.URI;
import java.net.http.HttpHeaders;
import judge.support.text.SafeText;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** What a site answered to one request. */
record Reply(URI address, int status, HttpHeaders headers, String text, Account account) {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String CAPTCHA =
      "[class~=(?i)captcha|turnstile], [id~=(?i)captcha|challenge-form], input[name~=(?i)captcha],"
          + " img[src~=(?i)captcha], iframe[src~=(?i)captcha], title:contains(Just a moment)";

  boolean isRedirect() {
    return status / 100 == 3 && !location().isEmpty();
  }

  /** Where a redirect points, as written; empty for any other reply. */
  String location() {
    return headers.firstValue("Location").orElse("");
  }

  Document html() {
    return Jsoup.parse(text);
  }

  /** The reply's JSON, or a missing node if it is something else. */
  JsonNode json() {
    try {
      return JSON.readTree(text);
    } catch (JsonProcessingException e) {
      return MissingNode.getInstance();
    }
  }

  /** The text of the page's first pre element, where judges put the compiler's output. */
  String preformatted() {
    Element pre = html().selectFirst("pre");
    if (pre == null) {
      throw unexpected("the compiler's output");
    }
    return pre.wholeText();
  }

  /** Throws for the failures that look alike on every site. */
  Reply requireUsable() {
    if (status >= 400) {
      refuseCaptcha(html());
    }
    if (status == 429) {
      String seconds = headers.firstValue("Retry-After").orElse("");
      throw SiteFailureException.rateLimit(
          seconds.matches("\\d{1,9}") ? Long.parseLong(seconds) : 0);
    } else if (status >= 500 || status == 408) {
      throw NO_ANSWER.because(this + " answered HTTP " + status);
    }
    return this;
  }

  /** Throws if this part of the page shows a captcha. */
  void refuseCaptcha(Element part) {
    if (headers.firstValue("cf-mitigated").isPresent() || part.selectFirst(CAPTCHA) != null) {
      throw BLOCKED.because(toString());
    }
  }

  /** The failure for a reply that lacks what the protocol promises. */
  SiteFailureException unexpected(String expected) {
    refuseCaptcha(html());
    return CHANGED_PAGE.because(this + " answered HTTP " + status + " without " + expected);
  }

  /** Some of the site's own words, fit for a message. */
  String quote(String words) {
    return "\"" + SafeText.line(SafeText.clip(account.hideIn(words).strip(), 300)) + "\"";
  }

  /** The address without its query, which a site may have filled with anything. */
  @Override
  public String toString() {
    return Address.origin(address) + account.hideIn(address.getRawPath());
  }
}
