package judge.command.submit;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;

/** Reads and compares the addresses of sites. */
final class Address {
  private Address() {}

  /** An address that the user wrote. No error repeats it, since it may hold a password. */
  static URI parse(String text) {
    URI address;
    try {
      address = new URI(text.strip());
    } catch (URISyntaxException e) {
      throw new IllegalArgumentException("not a web address (" + e.getReason() + ")", e);
    }
    if (address.getRawUserInfo() != null) {
      throw new IllegalArgumentException("credentials belong in .netrc, not in an address");
    } else if (!origin(address).matches("https?://.+")
        || address.getHost() == null
        || address.getPort() > 65_535) {
      throw new IllegalArgumentException("not a web address; write it as https://host/path");
    }
    return address;
  }

  /** As {@link #parse}, ending in a slash so that paths resolve under it. */
  static URI parseBase(String text) {
    URI address = parse(text);
    return URI.create(origin(address) + address.getRawPath().replaceFirst("/*$", "/"));
  }

  /** The scheme, host and port: two addresses are one site only if these are equal. */
  static String origin(URI address) {
    String scheme = String.valueOf(address.getScheme()).toLowerCase(Locale.ROOT);
    int port = address.getPort();
    boolean usual = port < 0 || port == (scheme.equals("https") ? 443 : 80);
    return scheme
        + "://"
        + String.valueOf(address.getHost()).toLowerCase(Locale.ROOT)
        + (usual ? "" : ":" + port);
  }
}
