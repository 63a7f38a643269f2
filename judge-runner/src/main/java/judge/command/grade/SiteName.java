package judge.command.grade;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a course site has put into the name of a file or folder.
 *
 * @param id the student's number at the site
 * @param upload grows with each file that the site takes; 0 where the site gives none
 * @param file the student's own name for it; empty for a folder
 */
record SiteName(String person, String id, boolean late, long upload, String file) {
  private static final Pattern MOODLE =
      Pattern.compile("(.+?)_(\\d+)_assignsubmission_[a-z]+(?:_(.*))?");
  private static final Pattern CANVAS =
      Pattern.compile(
          "(?:(?<early>LATE_)?anon_(?<anon>[A-Za-z\\d]+)|(?<person>.+?)(?<late>_(?i:late))?_(?<id>[1-9]\\d*))_(?:(?<upload>[1-9]\\d{0,17})_(?<file>.+)|(?<page>(?:text|link)\\.html))");
  private static final Pattern RESENT =
      Pattern.compile(
          "-(?:\\d{1,3}|\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12})(?=\\.|$)");

  static Optional<SiteName> moodle(String name) {
    Matcher parts = MOODLE.matcher(name);
    return parts.matches()
        ? Optional.of(
            new SiteName(
                parts.group(1),
                parts.group(2),
                /* late= */ false,
                0,
                Objects.requireNonNullElse(parts.group(3), "")))
        : Optional.empty();
  }

  static Optional<SiteName> canvas(String name) {
    Matcher parts = CANVAS.matcher(name);
    if (!parts.matches()) {
      return Optional.empty();
    }
    boolean anonymous = parts.group("anon") != null;
    boolean page = parts.group("page") != null;
    return Optional.of(
        new SiteName(
            anonymous ? "anon" : parts.group("person"),
            parts.group(anonymous ? "anon" : "id"),
            parts.group("early") != null || parts.group("late") != null,
            page ? 0 : Long.parseLong(parts.group("upload")),
            parts.group(page ? "page" : "file")));
  }

  /** Whether the ids are too long to be a part of a name that somebody typed. */
  boolean hasLongIds() {
    return id.length() >= 3 && (upload == 0 || upload >= 10_000);
  }

  String student() {
    return person + "_" + id;
  }

  /** The name before Canvas numbered it, as it does when a file is sent again. */
  String firstName() {
    return upload == 0 ? file : RESENT.matcher(file).replaceFirst("");
  }
}
