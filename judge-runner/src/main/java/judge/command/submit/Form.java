package judge.command.submit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.net.URLEncoder;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.UUID;
import judge.command.bundle.Bundle;

/** The fields of an HTML form. Values are bytes, so a source arrives exactly as it is. */
final class Form {
  /** The content of a POST. */
  record Body(String type, byte[] bytes) {}

  private final Map<String, byte[]> fields = new LinkedHashMap<>();

  Form with(String name, String value) {
    return with(name, value.getBytes(UTF_8));
  }

  Form with(String name, byte[] value) {
    fields.put(name, value);
    return this;
  }

  Body urlEncoded() {
    StringJoiner pairs = new StringJoiner("&");
    fields.forEach((name, value) -> pairs.add(escape(name) + "=" + escape(value)));
    return new Body("application/x-www-form-urlencoded", pairs.toString().getBytes(UTF_8));
  }

  Body multipart(String fileField, Bundle file) {
    String boundary = UUID.randomUUID().toString();
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    fields.forEach((name, value) -> part(out, boundary, "name=\"" + name + "\"", value));
    String upload = "name=\"%s\"; filename=\"%s\"\r\nContent-Type: application/octet-stream";
    part(out, boundary, upload.formatted(fileField, file.fileName()), file.bytes());
    out.writeBytes(("--" + boundary + "--\r\n").getBytes(UTF_8));
    return new Body("multipart/form-data; boundary=" + boundary, out.toByteArray());
  }

  private static void part(ByteArrayOutputStream out, String boundary, String head, byte[] value) {
    String start = "--" + boundary + "\r\nContent-Disposition: form-data; " + head + "\r\n\r\n";
    out.writeBytes(start.getBytes(UTF_8));
    out.writeBytes(value);
    out.writeBytes("\r\n".getBytes(UTF_8));
  }

  static String escape(String text) {
    return escape(text.getBytes(UTF_8));
  }

  /** Percent-encodes, with %20 for a space, which is right in a path, a query and a form alike. */
  static String escape(byte[] bytes) {
    return URLEncoder.encode(new String(bytes, ISO_8859_1), ISO_8859_1).replace("+", "%20");
  }
}
