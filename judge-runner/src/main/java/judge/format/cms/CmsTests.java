package judge.format.cms;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.format.KnownWords;
import judge.format.OlympiadTask;
import judge.model.problem.Case;
import judge.model.problem.Recipe;
import judge.model.problem.Subtask;
import judge.model.problem.ToolCall;
import judge.model.problem.Tools;
import judge.support.files.BadInputException;
import judge.support.text.ShellWords;
import judge.support.text.Spelling;
import judge.support.text.Units;

/**
 * Reads a task.yaml task's tests and subtasks, from gen/cases.gen or gen/GEN. A test that is stored
 * is not generated.
 */
final class CmsTests {
  private static final KnownWords FILES = new KnownWords("GEN cases.gen", "gen");
  private static final KnownWords DIRECTIVES = new KnownWords("ST: COPY: STNAME: STDEP:", "");
  private static final Pattern DIRECTIVE = Pattern.compile("#\\s*(\\w+\\s*:?)\\s*(.*)");
  private static final Pattern SHOWN =
      Pattern.compile("(?i)sample|example|esempi|^(\\./)?(statement|testo|att)/");
  private static final List<String> COMMANDS =
      List.of("GEN", "VAL", "SUBTASK", "STNAME", "STDEP", "COPY", "RUN", "CONSTRAINT");

  /** A subtask while it is being read. */
  private static final class Draft {
    String name = "";
    double points;
    final Set<String> cases = new LinkedHashSet<>();
    final List<String> dependencies = new ArrayList<>();
    final Set<ToolCall> validators = new LinkedHashSet<>();
  }

  private final Path folder;
  private final OlympiadTask task;
  private final String publicTests;
  private final List<Draft> drafts = new ArrayList<>();
  private final Map<String, ToolCall> declared = new HashMap<>();
  private String generator = "default";
  private String validator = "default";

  /**
   * @param publicTests the task's public_testcases
   */
  CmsTests(Path folder, OlympiadTask task, String publicTests) {
    this.publicTests = publicTests;
    this.folder = folder;
    this.task = task;
  }

  void read() {
    FILES.checkNames(folder.resolve("gen"));
    if (Files.exists(folder.resolve("gen/cases.gen"))) {
      OlympiadTask.readLines(
          folder.resolve("gen/cases.gen"),
          line ->
              command(
                  ShellWords.split(line.replaceFirst("(^|\\s)#.*", "").replaceFirst("^:", ": "))));
    } else if (Files.exists(folder.resolve("gen/GEN"))) {
      task.tool("gen/generator", "gen/generatore")
          .ifPresent(file -> declared.put("GEN default", ToolCall.of(file)));
      task.tool("gen/validator", "gen/valida")
          .ifPresent(file -> declared.put("VAL default", ToolCall.of(file)));
      OlympiadTask.readLines(folder.resolve("gen/GEN"), this::line);
    }
    while (drafts.isEmpty() && Files.exists(stored("input"))) {
      add(Recipe.STORED_INPUT, "");
    }
    for (Draft draft : drafts) {
      Set<Draft> counted = new LinkedHashSet<>(List.of(draft));
      for (int round = 0; round < drafts.size(); round++) {
        List.copyOf(counted)
            .forEach(one -> one.dependencies.forEach(name -> counted.addAll(named(name, one))));
      }
      task.subtasks.add(
          new Subtask(
              draft.name,
              draft.points,
              counted.stream().flatMap(one -> one.cases.stream()).collect(Collectors.toSet()),
              Subtask.Combination.LEAST,
              null,
              draft.validators.stream().map(call -> validator(call, draft)).toList()));
    }
  }

  private List<Draft> named(String name, Draft asking) {
    if (name.equals("*")) {
      return drafts.subList(0, drafts.indexOf(asking));
    }
    try {
      Spelling.oneOf(name, drafts.stream().map(draft -> draft.name).toList());
    } catch (IllegalArgumentException e) {
      throw new BadInputException(folder.resolve("gen"), "STDEP: " + e.getMessage());
    }
    return drafts.stream().filter(draft -> draft.name.equals(name)).toList();
  }

  private Tools.Helper validator(ToolCall call, Draft draft) {
    Map<String, String> variables =
        Map.of(
            "$INPUT",
            "{input}",
            "$ST_NUM",
            "" + (drafts.indexOf(draft) + 1),
            "$ST_NAME",
            draft.name);
    call.arguments().stream()
        .filter(word -> word.startsWith("$"))
        .forEach(
            word ->
                new KnownWords(variables.keySet())
                    .check(
                        word,
                        cause -> new BadInputException(folder.resolve("gen/cases.gen"), cause)));
    return new Tools.Helper(
        call.source(),
        Tools.Protocol.TESTLIB,
        (call.arguments().isEmpty() ? List.of("$INPUT", "$ST_NUM") : call.arguments())
            .stream().map(word -> variables.getOrDefault(word, word)).toList());
  }

  /** A line of GEN is a command of cases.gen in other words. */
  private void line(String line) {
    Matcher directive = DIRECTIVE.matcher(line);
    String words = line;
    if (directive.matches() && DIRECTIVES.bearing().contains(directive.group(1))) {
      words =
          ": "
              + directive.group(1).replace("ST:", "SUBTASK").replace(":", "")
              + " "
              + directive.group(2);
    } else if (directive.matches()) {
      String rest = directive.group(2).replaceFirst("#.*", "").strip();
      String word = directive.group(1).strip();
      if (DIRECTIVES.bearing().contains(word + ":") && takes(word + ":", rest)) {
        throw new IllegalArgumentException(
            "'" + word + "' needs its colon, as in '" + word + ":', or it is a comment");
      }
      DIRECTIVES.check(word, meant -> !takes(meant, rest), IllegalArgumentException::new);
    }
    command(
        Stream.of(words.replaceFirst("#.*", "").strip().split("\\s+"))
            .filter(word -> !word.isEmpty())
            .toList());
  }

  /** A comment is taken for a directive only if that could have the rest as its argument. */
  private boolean takes(String directive, String rest) {
    return switch (directive) {
      case "ST:" -> rest.matches("[\\d.]+");
      case "COPY:" -> new File(folder.toFile(), rest).isFile();
      case "STDEP:" ->
          drafts.stream()
              .anyMatch(draft -> rest.split("\\s")[0].equals(draft.name) && !rest.matches("\\d+"));
      default -> rest.matches("\\S+");
    };
  }

  private void command(List<String> words) {
    if (words.isEmpty()) {
      return;
    }
    if (!words.get(0).equals(":")) {
      run(generator, words);
      return;
    } else if (words.size() < 3 || (words.get(1).matches("STNAME|STDEP") && drafts.isEmpty())) {
      throw new IllegalArgumentException("this command lacks a word, or a subtask before it");
    }
    String first = words.get(2);
    List<String> rest = words.subList(3, words.size());
    switch (Spelling.oneOf(words.get(1), COMMANDS)) {
      case "GEN", "VAL" -> {
        if (!rest.isEmpty()) {
          declared.put(
              words.get(1) + " " + first,
              new ToolCall(task.file(rest.get(0)), rest.subList(1, rest.size())));
        } else if (!first.equals("default")) {
          Spelling.oneOf(words.get(1) + " " + first, declared.keySet());
        }
        generator = rest.isEmpty() && words.get(1).equals("GEN") ? first : generator;
        validator = rest.isEmpty() && words.get(1).equals("VAL") ? first : validator;
      }
      case "SUBTASK" -> {
        drafts.add(new Draft());
        current().points = Units.parsePoints(first);
        current().name = rest.isEmpty() ? "" + drafts.size() : String.join(" ", rest);
        generator = "default";
        validator = "default";
      }
      case "STNAME" -> current().name = first;
      case "STDEP" -> current().dependencies.addAll(words.subList(2, words.size()));
      case "COPY" ->
          add(
              Files.exists(stored("input"))
                  ? Recipe.STORED_INPUT
                  : Recipe.of(ToolCall.of(task.file(first))).withCopied(true),
              first);
      case "RUN" -> run(first, rest);
      // CONSTRAINT bounds a generator's arguments, and so cannot change a test.
      default -> {}
    }
  }

  private Draft current() {
    return drafts.get(drafts.size() - 1);
  }

  private void run(String name, List<String> arguments) {
    ToolCall tool = declared.get("GEN " + name);
    if (tool == null && !Files.exists(stored("input"))) {
      throw new IllegalArgumentException("there is no generator '" + name + "' for this test");
    }
    // In CMS a generator runs in the task's folder, so an argument may name a file there.

    add(tool == null ? Recipe.STORED_INPUT : Recipe.of(new ToolCall(tool.source(), arguments)), "");
  }

  private Path stored(String kind) {
    return folder.resolve(kind).resolve(kind + task.cases.size() + ".txt");
  }

  /** That a first subtask is worth nothing does not show that contestants may see its tests. */
  private boolean isSample(String copied) {
    if (drafts.size() != 1 || current().points != 0) {
      return false;
    }
    return publicTests.matches(".*\\d.*")
        ? List.of(publicTests.split("\\D+")).contains("" + task.cases.size())
        : SHOWN.matcher(current().name).find() || SHOWN.matcher(copied).find();
  }

  /**
   * @param copied the file that the test is a copy of; empty if none
   */
  private void add(Recipe recipe, String copied) {
    String name = String.format(Locale.ROOT, "%03d", task.cases.size());
    boolean answered = Files.exists(stored("output"));
    Case added =
        Files.exists(stored("input"))
            ? new Case(
                    name,
                    stored("input"),
                    answered ? stored("output") : null,
                    "",
                    OlympiadTask.RULES)
                .withRecipe(answered ? null : Recipe.STORED_INPUT)
            // A generator may print binary data, in which a CR is no line end.
            : Case.generated(name, recipe, "", OlympiadTask.RULES.withRaw(!recipe.copied()));
    task.cases.put(name, added.withSample(isSample(copied)));
    if (!drafts.isEmpty()) {
      current().cases.add(name);
      Stream.ofNullable(declared.get("VAL " + validator)).forEach(current().validators::add);
    }
  }
}
