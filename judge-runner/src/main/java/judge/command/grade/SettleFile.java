package judge.command.grade;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.text.Spelling;
import org.jspecify.annotations.Nullable;

/**
 * The teacher's decisions: for a student and a problem, the file to mark or the share that the work
 * earns.
 */
final class SettleFile {
  private static final List<String> COLUMNS =
      List.of("student", "problem", "file", "share", "note");

  /** Exactly one of the file and the share is there. */
  record Decision(@Nullable StudentSource file, @Nullable Double share, String note) {}

  private final RosterSheet sheet;
  private final Map<List<Object>, Decision> decisions = new HashMap<>();

  SettleFile(Path file, Charset charset) {
    sheet = new RosterSheet(file, charset);
    List<String> headings =
        sheet.headings().stream()
            .map(heading -> heading.toLowerCase(Locale.ROOT))
            .filter(heading -> !heading.isEmpty())
            .toList();
    if (!headings.isEmpty()
        && !(COLUMNS.containsAll(headings) && headings.containsAll(COLUMNS.subList(0, 2)))) {
      throw new BadInputException(file, "must start with the row " + String.join(",", COLUMNS));
    }
  }

  /**
   * Ties each row to its student, problem and file, before any time is spent on marking. A row that
   * is not filled in is passed over.
   */
  void resolve(
      Collection<String> students,
      ProblemNames problems,
      Function<String, List<StudentSource>> sources) {
    for (List<RosterSheet.Cell> row : sheet.rows) {
      List<String> cells =
          COLUMNS.stream().map(name -> RosterSheet.text(row, sheet.column(name))).toList();
      String file = cells.get(2);
      String share = cells.get(3);
      if ((file.isEmpty() && share.isEmpty())
          || cells.get(0).equalsIgnoreCase("student") && cells.get(1).equalsIgnoreCase("problem")) {
        continue;
      }
      try {
        if (!file.isEmpty() && !share.isEmpty()) {
          throw new IllegalArgumentException("give either a file or a share");
        } else if (row.stream()
                .skip(sheet.headings().size())
                .anyMatch(cell -> !cell.text().isEmpty())
            || (share.matches("[01]") && cells.get(4).matches("\\d+"))) {
          throw new IllegalArgumentException(
              "a comma splits a cell; write a share as 0.5, and put a note in quotation marks");
        }
        String student = one("student", cells.get(0), students, /* orEnd= */ false);
        List<StudentSource> own = file.isEmpty() ? List.of() : sources.apply(student);
        String chosen =
            file.isEmpty()
                ? ""
                : one(
                    "source file",
                    file.replace('\\', '/'),
                    own.stream().map(one -> one.file().shown()).toList(),
                    /* orEnd= */ true);
        Decision decision =
            new Decision(
                own.stream()
                    .filter(one -> one.file().shown().equals(chosen))
                    .findFirst()
                    .orElse(null),
                share.isEmpty() ? null : share(share),
                cells.get(4));
        if (decisions.put(List.of(student, problems.typed(cells.get(1))), decision) != null) {
          throw new IllegalArgumentException("an earlier row decides this too");
        }
      } catch (IllegalArgumentException e) {
        throw new BadInputException(
            sheet.file, "the row of " + cells.get(0) + ", " + cells.get(1) + ": " + e.getMessage());
      }
    }
  }

  Optional<Decision> decision(String student, int problem) {
    return Optional.ofNullable(decisions.get(List.of(student, problem)));
  }

  /**
   * A spreadsheet may have changed the letter case, or spoilt an accent.
   *
   * @param orEnd whether the last parts of a path will do
   */
  private static String one(String kind, String typed, Collection<String> known, boolean orEnd) {
    String text = ProblemNames.normalised(typed).replaceFirst("^'(?=[=+@-])", "");
    Pattern loose =
        Pattern.compile(
            "(?iu)"
                + (orEnd ? "(.*(/|\\d_|_file_))?" : "")
                + Pattern.quote(text).replace("\ufffd", "\\E[^\\x00-\\x7f]\\Q"));
    List<String> found =
        known.contains(text)
            ? List.of(text)
            : known.stream()
                .filter(name -> loose.matcher(ProblemNames.normalised(name)).matches())
                .toList();
    if (found.size() != 1) {
      throw new IllegalArgumentException(
          found.isEmpty()
              ? "there is no "
                  + kind
                  + " '"
                  + typed
                  + "'"
                  + (known.isEmpty()
                      ? ""
                      : "; the nearest is '" + Spelling.nearest(typed, known) + "'")
              : "'" + typed + "' could be any of " + FileNames.some(found));
    }
    return found.get(0);
  }

  private static double share(String text) {
    Matcher number = Pattern.compile("(\\d*[.,]?\\d+) ?(%?)").matcher(text);
    double share =
        number.matches()
            ? GradebookFile.number(number.group(1)) / (number.group(2).isEmpty() ? 1 : 100)
            : 2;
    if (share > 1) {
      throw new IllegalArgumentException("the share '" + text + "' is not a number from 0 to 1");
    }
    return share;
  }
}
