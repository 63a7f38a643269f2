package judge.command.submit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.Base64;
import java.util.List;

/**
 * A user's credentials on one judge.
 *
 * @param isToken whether the secret is a Kattis token rather than a password
 * @param origin the file or variable that they came from
 */
record Account(String user, String secret, boolean isToken, String origin) {
  /** The credentials as HTTP Basic authentication writes them. */
  String basic() {
    return Base64.getEncoder().encodeToString((user + ":" + secret).getBytes(UTF_8));
  }

  /** Blanks the secret out of a server's text, which may echo the request. */
  String hideIn(String text) {
    String hidden = text;
    for (String form :
        List.of(basic(), Form.escape(secret), URLEncoder.encode(secret, UTF_8), secret)) {
      hidden = hidden.replace(form, "***");
    }
    return hidden;
  }

  @Override
  public String toString() {
    return user + " (from " + origin + ")";
  }
}
