package judge.format.tps;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import judge.format.FolderEntries;
import judge.format.OlympiadTask;
import judge.model.problem.Case;
import judge.model.problem.Recipe;
import judge.model.problem.ToolCall;
import judge.support.files.FileNames;
import judge.support.text.ShellWords;
import judge.support.text.Spelling;
import org.jspecify.annotations.Nullable;

/** Reads a TPS task's tests: the stored ones, or else those that gen/data lists. */
final class TpsTests {
  private final Path folder;
  private final OlympiadTask task;
  private final Map<String, Set<String>> sets = new LinkedHashMap<>();
  private String set = "";
  private String prefix = "";
  private int subtasks;
  private int tests;

  TpsTests(Path folder, OlympiadTask task) {
    this.folder = folder;
    this.task = task;
  }

  /** Adds the cases to the task, and returns the names of those in each subtask. */
  Map<String, Set<String>> read() {
    Path mapping = folder.resolve("tests/mapping");
    if (Files.exists(folder.resolve("gen/data"))) {
      OlympiadTask.readLines(folder.resolve("gen/data"), this::generated);
    }
    if (Files.exists(mapping)) {
      Map<String, Case> listed = new HashMap<>(task.cases);
      task.cases.clear();
      sets.clear();
      OlympiadTask.readLines(mapping, line -> stored(line.split("\\s+"), listed));
    }
    return sets;
  }

  private void stored(String[] words, Map<String, Case> listed) {
    if (words.length != 2) {
      if (words[0].isEmpty()) {
        return;
      }
      throw new IllegalArgumentException("expected a subtask and a test");
    }
    String name = words[1];
    Path input = FolderEntries.inside(folder, "tests/" + name + ".in");
    Path answer = FileNames.beside(input, "out");
    Case stored =
        new Case(name, input, Files.exists(answer) ? answer : null, "", OlympiadTask.RULES)
            .withRecipe(Files.exists(answer) ? null : Recipe.STORED_INPUT)
            .withSample(words[0].equals("samples"));
    sets.computeIfAbsent(words[0], any -> new LinkedHashSet<>()).add(name);
    Optional.ofNullable(Files.exists(input) ? stored : listed.get(name))
        .ifPresentOrElse(
            one -> task.cases.putIfAbsent(name, one),
            () -> task.remarks.leaveOut(name, input, "is missing, though tests/mapping lists it"));
  }

  private void generated(String line) {
    List<String> words = line.startsWith("#") ? List.of() : ShellWords.split(line);
    if (words.isEmpty()) {
      return;
    }
    String first = words.get(0);
    List<String> rest = words.subList(1, words.size());
    if (first.startsWith("@")) {
      Spelling.oneOf(first, List.of("@subtask", "@testset", "@include"));
    }
    if (first.matches("@subtask|@testset|manual|copy") && rest.isEmpty()) {
      throw new IllegalArgumentException(first + " needs a name after it");
    } else if (first.matches("@subtask|@testset")) {
      set = rest.get(0);
      prefix = first.equals("@subtask") ? "" + subtasks++ : set;
      tests = 0;
      sets.put(set, new LinkedHashSet<>());
    } else if (set.isEmpty()) {
      throw new IllegalArgumentException("expected @subtask or @testset before this");
    } else if (first.equals("@include")) {
      rest.forEach(
          other ->
              requireNonNull(sets.get(set))
                  .addAll(requireNonNull(sets.get(Spelling.oneOf(other, sets.keySet())))));
    } else {
      boolean copied = first.matches("manual|copy");
      ToolCall call =
          copied
              ? ToolCall.of(
                  task.file((first.equals("manual") ? "gen/manual/" : "gen/") + rest.get(0)))
              : new ToolCall(
                  task.tool("gen/" + first)
                      .orElseThrow(
                          () ->
                              new IllegalArgumentException(
                                  "there is no generator " + first + " in gen/")),
                  rest);
      String name = prefix + (++tests < 10 ? "-0" : "-") + tests;
      task.cases.put(
          name,
          Case.generated(
                  name,
                  Recipe.of(call)
                      .withCopied(copied)
                      .withHeader(ifThere("gen/input.header"))
                      .withFooter(ifThere("gen/input.footer")),
                  "",
                  OlympiadTask.RULES)
              .withSample(set.equals("samples")));
      requireNonNull(sets.get(set)).add(name);
    }
  }

  private @Nullable Path ifThere(String name) {
    return Files.exists(folder.resolve(name)) ? folder.resolve(name) : null;
  }
}
