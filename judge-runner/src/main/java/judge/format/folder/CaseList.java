package judge.format.folder;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import judge.model.problem.Case;
import judge.model.problem.CaseRules;
import judge.model.problem.Comparison;
import judge.model.problem.TestItem;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.TextFiles;
import judge.support.files.YamlNode;
import org.jspecify.annotations.Nullable;

/** The cases of a folder: those that its index lists, then every other pair of files. */
final class CaseList {
  private final CaseFiles files;
  private final Comparison comparison;
  private final boolean interactive;
  private final Map<String, Integer> lines = new HashMap<>();
  private final Set<Path> listed = new HashSet<>();
  private final List<TestItem> cases = new ArrayList<>();

  private CaseList(CaseFiles files, Comparison comparison, boolean interactive) {
    this.files = files;
    this.comparison = comparison;
    this.interactive = interactive;
  }

  static List<TestItem> read(
      CaseFiles files, YamlNode entries, Comparison comparison, boolean interactive) {
    CaseList list = new CaseList(files, comparison, interactive);
    for (YamlNode entry : entries.items()) {
      list.addListed(entry);
    }
    for (String name : list.files.names()) {
      list.addUnlisted(name);
    }
    return list.cases;
  }

  private void addListed(YamlNode entry) {
    YamlNode fields =
        entry.isScalar()
            ? YamlNode.absent(Path.of(""))
            : entry.allow("name", "note", "input", "answer", "raw");
    String name = (entry.isScalar() ? entry : entry.get("name")).text();
    Integer first = lines.put(name, entry.line());
    if (first != null) {
      throw entry.error("duplicate case name '" + name + "', first on line " + first);
    }
    Path input = fields.get("input").present() ? fields.get("input").path() : files.input(name);
    if (input == null) {
      throw entry.error("the case '" + name + "' has no input: there is no " + name + ".in");
    }
    Path answer = fields.get("answer").present() ? fields.get("answer").path() : files.answer(name);
    if (answer == null && !interactive) {
      throw entry.error(
          "the case '"
              + name
              + "' has no answer: there is no "
              + name
              + ".ans or "
              + name
              + ".out");
    }
    listed.add(input);
    add(name, input, answer, fields.get("note").text("").strip(), fields.get("raw").flag(false));
  }

  private void addUnlisted(String name) {
    Path input = requireNonNull(files.input(name));
    if (listed.contains(input)) {
      return;
    }
    Path answer = files.answer(name);
    if (answer == null && !interactive) {
      throw new BadInputException(
          input,
          "has no answer: add "
              + FileNames.stem(input)
              + ".ans or "
              + FileNames.stem(input)
              + ".out beside it");
    } else if (lines.containsKey(name)) {
      throw new BadInputException(
          input,
          "duplicate case name '"
              + name
              + "': line "
              + lines.get(name)
              + " of the index gives it to another input");
    }
    add(name, input, answer, "", false);
  }

  private void add(String name, Path input, @Nullable Path answer, String note, boolean raw) {
    check(input, raw);
    if (answer != null) {
      check(answer, raw);
    }
    cases.add(new Case(name, input, answer, note, CaseRules.of(raw, comparison)));
  }

  private static void check(Path file, boolean raw) {
    if (!Files.isRegularFile(file)) {
      throw new BadInputException(file, "is not a plain file, or is a link to nothing");
    } else if (!raw) {
      TextFiles.inspect(file);
    } else if (!Files.isReadable(file)) {
      throw new BadInputException(file, "permission denied");
    }
  }
}
