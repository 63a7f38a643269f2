package judge.format.cms;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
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
import judge.model.problem.CaseRules;
import judge.model.problem.Recipe;
import judge.model.problem.Subtask;
import judge.model.problem.ToolCall;
import judge.model.problem.Tools;
import judge.support.files.BadInputException;
import judge.support.text.SafeText;
import judge.support.text.ShellWords;
import judge.support.text.Spelling;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * Reads a task.yaml task's tests and subtasks, from gen/cases.gen or gen/GEN. A test that is stored
 * is not generated.
 */
final class CmsTests {
  private static final KnownWords FILES = new KnownWords("GEN cases.gen", "gen");
  private static final KnownWords DIRECTIVES = new KnownWords("ST: COPY: STNAME: STDEP:", "");
  private static final Pattern DIRECTIVE = Pattern.compile("#\\s*(\\w+\\s*:?)\\s*(.*)");
  private static final String TEST_NUMBER = "TM_TESTCASE";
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
    final List<ArgumentConstraint> constraints = new ArrayList<>();
    @Nullable String validator;
  }

  private final Path folder;
  private final OlympiadTask task;
  private final String publicTests;
  private final List<Draft> drafts = new ArrayList<>();
  // It holds what comes before the first subtask.
  private final Draft outside = new Draft();
  private final Map<String, ToolCall> declared = new LinkedHashMap<>();
  // For GEN and VAL, the name of the one that each subtask starts with.
  private final Map<String, String> defaults = new HashMap<>();
  private final boolean casesGen;
  private @Nullable String generator;

  /**
   * @param publicTests the task's public_testcases
   */
  CmsTests(Path folder, OlympiadTask task, String publicTests) {
    this.publicTests = publicTests;
    this.folder = folder;
    this.task = task;
    casesGen = Files.exists(folder.resolve("gen/cases.gen"));
  }

  /** Returns the validators of a task that has no subtasks. */
  List<Tools.Helper> read() {
    FILES.checkNames(folder.resolve("gen"));
    if (casesGen) {
      OlympiadTask.readLines(
          folder.resolve("gen/cases.gen"), line -> command(line.replaceFirst("#.*", "").strip()));
    } else {
      task.tool("gen/validator", "gen/valida")
          .ifPresent(file -> declare("VAL", "default", ToolCall.of(file)));
      if (Files.exists(folder.resolve("gen/GEN"))) {
        task.tool("gen/generator", "gen/generatore")
            .ifPresent(file -> declare("GEN", "default", ToolCall.of(file)));
        OlympiadTask.readLines(folder.resolve("gen/GEN"), this::line);
      }
    }
    while (drafts.isEmpty() && Files.exists(stored("input"))) {
      add(Recipe.STORED_INPUT, "");
    }
    for (Draft draft : drafts) {
      Set<Draft> counted = new LinkedHashSet<>(List.of(draft));
      for (int round = 0; round < drafts.size(); round++) {
        List.copyOf(counted)
            .forEach(one -> one.dependencies.forEach(name -> counted.addAll(named(name))));
      }
      task.subtasks.add(
          new Subtask(
              draft.name,
              draft.points,
              counted.stream().flatMap(one -> one.cases.stream()).collect(Collectors.toSet()),
              Subtask.Combination.LEAST,
              null,
              validators(draft)));
    }
    outside.validator = defaults.get("VAL");
    for (String name : declared.keySet()) {
      if (name.startsWith("VAL")
          && (drafts.isEmpty() ? List.of(outside) : drafts)
              .stream().noneMatch(draft -> name.equals(draft.validator))) {
        task.remarks.fail(
            "gen/cases.gen", "declares " + SafeText.line(name) + ", which no subtask runs");
      }
    }
    return drafts.isEmpty() ? validators(outside) : List.of();
  }

  private void declare(String kind, String name, ToolCall call) {
    if (declared.put(kind + " " + name, call) != null) {
      throw new IllegalArgumentException(kind + " " + name + " is declared twice");
    } else if (name.equals("default") || !defaults.containsKey(kind)) {
      defaults.put(kind, kind + " " + name);
    }
  }

  private List<Draft> named(String name) {
    if (name.equals("*")) {
      return drafts;
    }
    try {
      Spelling.oneOf(name, drafts.stream().map(draft -> draft.name).toList());
    } catch (IllegalArgumentException e) {
      throw new BadInputException(folder.resolve("gen"), "STDEP: " + e.getMessage());
    }
    return drafts.stream().filter(draft -> draft.name.equals(name)).toList();
  }

  /** A subtask's number counts from 1 only as an argument under GEN. */
  private List<Tools.Helper> validators(Draft draft) {
    ToolCall call = declared.get(draft.validator);
    if (call == null) {
      return List.of();
    }
    int index = Math.max(0, drafts.indexOf(draft));
    Map<String, String> words =
        Map.of(
            "INPUT",
            "{input}",
            "ST_NUM",
            "" + (casesGen ? index : index + 1),
            "ST_NAME",
            draft.name);
    List<String> arguments = new ArrayList<>();
    for (String word :
        call.arguments().isEmpty() ? List.of("$INPUT", "$ST_NUM") : call.arguments()) {
      String value = words.get(word.replaceFirst("^\\$", ""));
      if (value == null && word.startsWith("$")) {
        throw new BadInputException(
            folder.resolve("gen/cases.gen"),
            SafeText.clip(word, 60) + " is none of '$INPUT', '$ST_NUM' and '$ST_NAME'");
      }
      arguments.add(value == null ? word : value);
    }
    return List.of(
        new Tools.Helper(
            call.source(),
            Tools.Protocol.TESTLIB,
            arguments,
            Map.of("TM_SUBTASK", "" + index, "TM_SUBTASK_NAME", draft.name, TEST_NUMBER, "0")));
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
    command(words.replaceFirst("#.*", "").strip());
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

  private void command(String line) {
    if (line.isEmpty()) {
      return;
    }
    if (!line.startsWith(":")) {
      run(drafts.isEmpty() ? defaults.get("GEN") : generator, line);
      return;
    }
    String[] words = line.substring(1).strip().split("\\s+", 2);
    String command = Spelling.oneOf(words[0], COMMANDS);
    if (command.matches("STNAME|STDEP") && drafts.isEmpty()) {
      throw new IllegalArgumentException(command + " needs a subtask before it");
    } else if (words.length == 1) {
      if (command.equals("STDEP")) {
        return;
      }
      throw new IllegalArgumentException(command + " lacks a word");
    }
    String first = words[1].split("\\s")[0];
    String rest = words[1].substring(first.length()).strip();
    switch (command) {
      case "GEN", "VAL" -> tool(command, first, ShellWords.split(rest));
      case "SUBTASK" -> {
        drafts.add(new Draft());
        current().points = Units.parsePoints(first);
        current().validator = defaults.get("VAL");
        generator = defaults.get("GEN");
        name(rest.isEmpty() ? "" + drafts.size() : rest.replaceAll("\\s", ""));
      }
      case "STNAME" -> name(first);
      case "STDEP" -> current().dependencies.addAll(List.of(words[1].split("\\s+")));
      case "COPY" ->
          add(
              Files.exists(stored("input"))
                  ? Recipe.STORED_INPUT
                  : Recipe.of(ToolCall.of(task.file(words[1]))).withCopied(true),
              words[1]);
      case "RUN" -> run("GEN " + first, rest);
      default -> current().constraints.add(new ArgumentConstraint(words[1]));
    }
  }

  private void name(String name) {
    if (drafts.stream().anyMatch(draft -> draft != current() && draft.name.equals(name))
        && !name.matches("\\d+")) {
      throw new IllegalArgumentException(
          "two subtasks are called '" + SafeText.clip(name, 60) + "'");
    }
    current().name = name;
  }

  /** Declares a generator or a validator or, with no source, chooses one for this subtask. */
  private void tool(String kind, String name, List<String> words) {
    if (!words.isEmpty()) {
      declare(kind, name, new ToolCall(task.file(words.get(0)), words.subList(1, words.size())));
    } else if (kind.equals("GEN")) {
      generator = Spelling.oneOf("GEN " + name, declared.keySet());
    } else {
      current().validator = Spelling.oneOf("VAL " + name, declared.keySet());
    }
  }

  private Draft current() {
    return drafts.isEmpty() ? outside : drafts.get(drafts.size() - 1);
  }

  private void run(@Nullable String name, String line) {
    ToolCall tool = declared.get(name);
    if (tool == null && !Files.exists(stored("input"))) {
      throw new IllegalArgumentException("there is no generator for this test");
    }
    List<String> arguments = casesGen ? ShellWords.split(line) : List.of(line.split("\\s+"));
    Map<String, String> named = new HashMap<>();
    for (int i = 0; tool != null && i < Math.min(arguments.size(), tool.arguments().size()); i++) {
      named.put(tool.arguments().get(i), arguments.get(i));
    }
    Stream.of(outside, current())
        .distinct()
        .flatMap(draft -> draft.constraints.stream())
        .filter(constraint -> !constraint.allows(named))
        .forEach(
            constraint ->
                task.remarks.fail(
                    "gen/cases.gen",
                    SafeText.line("the test '" + line + "' breaks " + constraint.text())));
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
    CaseRules rules =
        added.rules().withValidatorVariables(Map.of(TEST_NUMBER, "" + task.cases.size()));
    task.cases.put(name, added.withRules(rules).withSample(isSample(copied)));
    current().cases.add(name);
  }
}
