package judge.command.grade;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.model.grade.Gradebook;
import judge.support.files.BadInputException;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** A course site's list of students: Moodle's grading worksheet, or Canvas's gradebook. */
public final class Roster {
  private static final Pattern NUMBER = Pattern.compile("\\d+([.,]\\d+)?");

  private final Path file;
  private final RosterSheet sheet;
  private final List<String> headings;
  private final List<Entry> entries = new ArrayList<>();

  /** Canvas's row of what each assignment is worth; null for Moodle. */
  private final @Nullable List<RosterSheet.Cell> possible;

  /** The name under which each entry's marks stand. */
  private final Map<Entry, String> students = new LinkedHashMap<>();

  private int column = -1;

  private record Entry(String name, String id, List<RosterSheet.Cell> cells) {}

  public Roster(Path file, Charset charset) {
    this.file = file;
    sheet = new RosterSheet(file, charset);
    headings =
        sheet.rows.stream().limit(1).flatMap(List::stream).map(RosterSheet.Cell::text).toList();
    int id = heading("ID");
    List<List<RosterSheet.Cell>> rows = sheet.rows.stream().skip(1).toList();
    possible =
        id < 1
            ? null
            : rows.stream()
                .filter(
                    row ->
                        text(row, id).isEmpty()
                            && row.stream().anyMatch(cell -> NUMBER.matcher(cell.text()).matches()))
                .findFirst()
                .orElse(List.of());
    for (List<RosterSheet.Cell> row : rows) {
      if (row.size() != headings.size() && (id < 1 || !text(row, id).isEmpty())) {
        throw new BadInputException(
            file,
            "the row of '"
                + text(row, 0)
                + "' has "
                + row.size()
                + " cells, and the heading has "
                + headings.size());
      }
      if (id >= 1 && !text(row, id).isEmpty()) {
        entries.add(
            new Entry(
                row.subList(0, id).stream()
                    .map(RosterSheet.Cell::text)
                    .collect(Collectors.joining(", ")),
                text(row, id),
                row));
      } else if (id < 1 && text(row, 0).matches("\\D+\\d+")) {
        boolean blind = headings.size() < 2 || headings.get(1).equalsIgnoreCase("Status");
        entries.add(new Entry(text(row, blind ? 0 : 1), text(row, 0).replaceAll("\\D", ""), row));
      }
    }
    if (entries.isEmpty()) {
      throw new BadInputException(
          file,
          "lists no students; give Moodle's grading worksheet, which starts with 'Identifier', or Canvas's gradebook, which has 'ID'");
    }
  }

  /** Finds the column for the marks, before any time is spent on them. */
  public void chooseColumn(@Nullable String wanted) {
    List<Integer> graded =
        IntStream.range(1, headings.size()).filter(this::takesGrades).boxed().toList();
    List<Integer> found =
        wanted == null
            ? graded
            : graded.stream()
                .filter(
                    i ->
                        headings.get(i).equalsIgnoreCase(wanted)
                            || headings
                                .get(i)
                                .replaceFirst(" \\(\\d+\\)$", "")
                                .equalsIgnoreCase(wanted))
                .toList();
    if (found.size() != 1) {
      throw new BadInputException(
          file,
          graded.isEmpty()
              ? "has no column for grades with a number as their maximum"
              : "name the column for the marks with --column: "
                  + graded.stream().map(headings::get).collect(Collectors.joining(", ")));
    }
    column = found.get(0);
  }

  /**
   * Moodle's headings are in the site's language, but its grade always comes just before the
   * maximum.
   */
  private boolean takesGrades(int i) {
    if (possible != null) {
      return headings.get(i).matches(".* \\(\\d+\\)")
          && NUMBER.matcher(text(possible, i)).matches();
    }
    return heading("Grade") >= 0
        ? i == heading("Grade") && NUMBER.matcher(text(entries.get(0).cells, i + 1)).matches()
        : entries.stream()
            .allMatch(
                one ->
                    (text(one.cells, i).isEmpty() || NUMBER.matcher(text(one.cells, i)).matches())
                        && NUMBER.matcher(text(one.cells, i + 1)).matches()
                        && text(one.cells, i + 1).equals(text(entries.get(0).cells, i + 1)));
  }

  /**
   * Pairs its rows with those who handed something in, and returns the names of those who did not.
   */
  List<String> match(Map<String, StudentFiles> handedIn) {
    List<String> absent = new ArrayList<>();
    Map<String, List<String>> byKey = new HashMap<>();
    handedIn.forEach(
        (name, files) ->
            keys(name, files.site)
                .forEach(key -> byKey.computeIfAbsent(key, any -> new ArrayList<>()).add(name)));
    Map<String, Long> namesakes =
        entries.stream()
            .collect(Collectors.groupingBy(one -> words(one.name), Collectors.counting()));
    for (Entry entry : entries) {
      boolean unique = namesakes.getOrDefault(words(entry.name), 0L) == 1;
      Optional<String> found =
          Stream.of(
                  possible != null
                      ? "#" + entry.id
                      : words(entry.name.replaceFirst("\\d+$", "")) + "#" + entry.id,
                  "group " + words(text(entry.cells, heading("Group"))),
                  unique ? words(entry.name) : "#")
              .map(key -> byKey.getOrDefault(key, List.of()))
              .filter(names -> names.size() == 1)
              .map(names -> names.get(0))
              .findFirst();
      String name = found.orElse(ProblemNames.normalised(entry.name) + "_" + entry.id);
      students.put(entry, name);
      if (!handedIn.containsKey(name)) {
        absent.add(name);
      }
    }
    return absent;
  }

  /** A Moodle team's number may also be some participant's, so there the name has to agree too. */
  private static List<String> keys(String name, @Nullable SiteName site) {
    return site == null
        ? List.of(words(name))
        : List.of(
            "#" + site.id(),
            words(site.person()) + "#" + site.id(),
            "group " + words(site.person()));
  }

  boolean lists(String student) {
    return students.containsValue(student);
  }

  /** The same file with each known mark in it, scaled to the assignment's maximum. */
  public byte[] filledFrom(Gradebook book) {
    Map<String, Gradebook.Student> byName =
        book.students().stream().collect(Collectors.toMap(Gradebook.Student::name, one -> one));
    double best =
        book.problems().stream()
            .mapToDouble(problem -> Objects.requireNonNullElse(problem.maxScore(), Double.NaN))
            .sum();
    Map<RosterSheet.Cell, String> filled = new HashMap<>();
    students.forEach(
        (entry, name) -> {
          Double total = Optional.ofNullable(byName.get(name)).map(book::knownTotal).orElse(null);
          String most = possible == null ? text(entry.cells, column + 1) : text(possible, column);
          if (total != null) {
            String mark =
                Units.decimal(
                    best > 0 ? total / best * Double.parseDouble(most.replace(',', '.')) : total,
                    2);
            filled.put(
                entry.cells.get(column),
                most.contains(",") || (sheet.separator == ';' && !most.contains("."))
                    ? mark.replace('.', ',')
                    : mark);
          }
        });
    return sheet.with(filled);
  }

  /** Whether a file that starts so is a gradebook with the same columns. */
  public boolean recognises(String start) {
    return headings.stream().limit(4).allMatch(start::contains);
  }

  private int heading(String name) {
    return IntStream.range(0, headings.size())
        .filter(i -> headings.get(i).equalsIgnoreCase(name))
        .findFirst()
        .orElse(-1);
  }

  private static String text(List<RosterSheet.Cell> row, int index) {
    return index < 0 || index >= row.size() ? "" : row.get(index).text();
  }

  /** "Lee, Ann" and "ann_lee" are the same. */
  private static String words(String name) {
    return Stream.of(ClassFolder.sortKey(name).split("[^\\p{L}\\d]+"))
        .filter(word -> !word.isEmpty())
        .sorted()
        .collect(Collectors.joining(" "));
  }
}
