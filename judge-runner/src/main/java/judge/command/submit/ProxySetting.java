package judge.command.submit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLDecoder;
import java.util.Base64;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.support.files.BadInputException;

/**
 * The proxy that the environment names for one site, by the variables that curl reads.
 *
 * @param authorization the value of the Proxy-Authorization header; empty for none
 */
record ProxySetting(String variable, InetSocketAddress address, String authorization) {
  static Optional<ProxySetting> of(URI site, Map<String, String> environment) {
    if (firstSet(environment, "no_proxy")
        .filter(name -> isListed(site, environment.getOrDefault(name, "")))
        .isPresent()) {
      return Optional.empty();
    }
    return firstSet(environment, site.getScheme() + "_proxy")
        .or(() -> firstSet(environment, "all_proxy"))
        .map(name -> parse(name, environment.getOrDefault(name, "").strip()));
  }

  /** The spelling of a variable that has a value; lower case wins. */
  private static Optional<String> firstSet(Map<String, String> environment, String name) {
    return Stream.of(name, name.toUpperCase(Locale.ROOT))
        .filter(spelling -> !environment.getOrDefault(spelling, "").isBlank())
        .findFirst();
  }

  /** No error repeats the value, since it may hold a password. */
  private static ProxySetting parse(String variable, String value) {
    Matcher url =
        Pattern.compile(
                "(?i)(?:http://)?(?:([^/]*)@)?([\\w.-]+|\\[[\\p{XDigit}:.]+])(?::(\\d{1,5}))?/?")
            .matcher(value);
    try {
      if (url.matches()) {
        String user =
            url.group(1) == null ? "" : URLDecoder.decode(url.group(1).replace("+", "%2B"), UTF_8);
        int port = url.group(3) == null ? 80 : Integer.parseInt(url.group(3));
        return new ProxySetting(
            variable,
            InetSocketAddress.createUnresolved(url.group(2), port),
            user.isEmpty()
                ? ""
                : "Basic " + Base64.getEncoder().encodeToString(user.getBytes(UTF_8)));
      }
    } catch (IllegalArgumentException e) {
      throw new BadInputException(variable + ": has a bad port, or a % that is not written as %25");
    }
    throw new BadInputException(
        variable + ": only an HTTP proxy can be used; write it as http://host:port");
  }

  /** An entry is *, a domain with its subdomains, an address or a network, and may name a port. */
  private static boolean isListed(URI site, String noProxy) {
    String host = site.getHost().toLowerCase(Locale.ROOT);
    int port = site.getPort() >= 0 ? site.getPort() : site.getScheme().equals("https") ? 443 : 80;
    return Stream.of(noProxy.toLowerCase(Locale.ROOT).split("[,\\s]+"))
        .map(entry -> entry.replaceFirst("^\\*?\\.", ""))
        .anyMatch(
            entry ->
                entry.equals("*")
                    || host.equals("[" + entry + "]")
                    || isInNetwork(host, entry)
                    || ("." + host).endsWith("." + entry)
                    || ("." + host + ":" + port).endsWith("." + entry));
  }

  private static boolean isInNetwork(String host, String network) {
    String ipv4 = "\\d{1,3}(\\.\\d{1,3}){3}";
    if (!host.matches(ipv4) || !network.matches(ipv4 + "/([12]?\\d|3[0-2])")) {
      return false;
    }
    String[] parts = network.split("/", 2);
    int hostBits = 32 - Integer.parseInt(parts[1]);
    return number(host) >> hostBits == number(parts[0]) >> hostBits;
  }

  private static long number(String ipv4) {
    return Stream.of(ipv4.split("\\."))
        .mapToLong(Long::parseLong)
        .reduce(0, (high, low) -> high * 256 + low);
  }

  /** Leaves the password out. */
  @Override
  public String toString() {
    return "the proxy %s:%s of %s".formatted(address.getHostString(), address.getPort(), variable);
  }
}
