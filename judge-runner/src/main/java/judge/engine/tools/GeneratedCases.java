package judge.engine.tools;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import judge.engine.cache.CacheKey;
import judge.engine.cache.Memo;
import judge.engine.judging.Session;
import judge.engine.judging.ToolFailureException;
import judge.engine.spec.generate.SpecRecipe;
import judge.model.problem.Case;
import judge.model.problem.CaseMaker;
import judge.model.problem.CaseRules;
import judge.model.problem.Problem;
import judge.model.problem.Recipe;
import judge.model.problem.ToolCall;
import judge.model.problem.Tools;
import judge.model.spec.Spec;
import judge.support.concurrency.Tasks;
import judge.support.files.AtomicFile;
import judge.support.files.FileNames;
import judge.support.files.FileStates;
import judge.support.files.Folders;
import judge.support.text.ShellWords;
import org.jspecify.annotations.Nullable;

/**
 * Makes the inputs and answers that a problem does not store. Each is kept in the cache under the
 * content of everything that made it, so the problem's folder is never written to.
 */
public final class GeneratedCases implements CaseMaker {
  private static final String INPUT = "case.in";
  private static final String ANSWER = "case.ans";

  private final Session session;
  private final Problem problem;
  private final Consumer<String> progress;
  private final Memo<Case, Case> made = new Memo<>();
  private final Memo<String, Validators> validators = new Memo<>();
  private final Memo<Path, Reference> references = new Memo<>();
  private final AtomicInteger started = new AtomicInteger();

  private GeneratedCases(Session session, Problem problem, Consumer<String> progress) {
    this.session = session;
    this.problem = problem;
    this.progress = progress;
  }

  /**
   * The problem, set to make each generated case when it is first judged, with the tools that it
   * has now. Progress is reported from worker threads.
   */
  public static Problem onDemand(Session session, Problem problem, Consumer<String> progress) {
    return problem.withCaseMaker(new GeneratedCases(session, problem, progress));
  }

  /**
   * A problem from {@link #onDemand} with all of its cases made, side by side.
   *
   * @throws ToolFailureException for the first that cannot be made
   */
  public static Problem now(Session session, Problem problem) {
    Map<Case, Future<Case>> making = new IdentityHashMap<>();
    problem.cases().stream()
        .filter(testCase -> testCase.recipe() != null)
        .forEach(
            testCase ->
                making.put(
                    testCase, session.workers().submit(() -> problem.caseMaker().make(testCase))));
    try {
      return problem.withRoot(
          problem
              .root()
              .map(
                  testCase ->
                      making.containsKey(testCase) ? Tasks.await(making.get(testCase)) : testCase));
    } finally {
      making.values().forEach(future -> future.cancel(true));
    }
  }

  /**
   * @throws ToolFailureException if a tool fails, the input is invalid, or a hash differs
   */
  @Override
  public Case make(Case testCase) {
    Recipe recipe = testCase.recipe();
    return recipe == null ? testCase : made.get(testCase, () -> make(testCase, recipe));
  }

  @Override
  public List<Case> allCases() {
    return problem.cases();
  }

  private Case make(Case testCase, Recipe recipe) {
    buildTools(testCase, recipe);
    ToolCall call = recipe.generator();
    try {
      Path input =
          call == null
              ? testCase.input()
              : recipe.spec() != null
                  ? generate(testCase.name(), recipe.spec(), call.arguments())
                  : recipe.copied() ? call.source() : generate(testCase.name(), call, recipe);
      // A generator that writes its input to a file may write the answer beside it.
      Path written = input.resolveSibling(FileNames.stem(input) + ".ans");
      boolean answered =
          recipe.generatedFile() != null && testCase.answer() == null && Files.exists(written);
      return checkAndAnswer(
          testCase
              .withRecipe(null)
              .withInput(framed(testCase.name(), input, recipe))
              .withAnswer(answered ? written : testCase.answer()),
          recipe);
    } catch (ToolFailureException e) {
      throw e.during("making the case " + testCase.name() + (call == null ? "" : " with " + call));
    }
  }

  /** Each worker starts on another of the tools, so that they are compiled side by side. */
  private void buildTools(Case testCase, Recipe recipe) {
    List<Runnable> builds = new ArrayList<>();
    ToolCall call = recipe.generator();
    if (call != null && recipe.runsAProgram()) {
      builds.add(() -> new Generator(session, problem, call.source()));
      builds.add(this::validators);
    }
    builds.add(() -> answerer(testCase, recipe));
    int number = started.getAndIncrement();
    if (number == 0) {
      progress.accept("building the tools that make the cases of " + problem.name());
      // A worker that has no case left takes one of the others.
      builds.stream().skip(1).forEach(build -> session.workers().submit(Executors.callable(build)));
    }
    Collections.rotate(builds, number);
    builds.forEach(Runnable::run);
  }

  private Validators validators() {
    return validators.get("", () -> new Validators(session, problem, progress));
  }

  /** What gives the case its answer; null if it has one, needs none or can get none. */
  private @Nullable Reference answerer(Case testCase, Recipe recipe) {
    Tools tools = problem.tools();
    Path source =
        Stream.of(recipe.answerer(), tools.solution(), tools.reference())
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null);
    // A find takes no answer from the solution that it broke, nor from one that is being written.
    if (recipe.broke() != null
        && source != null
        && (!problem.hasFinishedSolution() || FileNames.base(source).equals(recipe.broke()))) {
      return null;
    }
    boolean needed =
        tools.interactor() == null ? problem.judging().passes() == 1 : !tools.checkers().isEmpty();
    return testCase.answer() != null || source == null || !needed
        ? null
        : references.get(source, () -> new Reference(session, problem, source));
  }

  private Path generate(String name, ToolCall call, Recipe recipe) {
    String file = recipe.generatedFile();
    Generator generator = new Generator(session, problem, call.source());
    CacheKey key =
        new CacheKey()
            .add(file == null ? "printed input" : "written inputs")
            .add(generator.tool().program().fingerprint());
    addArguments(key, call);
    problem.tools().dataFiles().forEach(data -> key.add(FileStates.checksum(data)));
    Path folder =
        cached(
            key,
            "generating " + name,
            empty -> {
              if (file == null) {
                generator.print(call.arguments(), empty.resolve(INPUT));
              } else {
                generator.writeFiles(call.arguments(), recipe.retries(), empty, file);
              }
            });
    String wanted = file == null ? INPUT : file;
    return Folders.list(folder).stream()
        .filter(written -> FileNames.base(written).equals(wanted))
        .findFirst()
        .orElseThrow(
            () ->
                new ToolFailureException(
                    generator.tool() + " did not write the file " + wanted, ""));
  }

  /** The entry exists only once the input has passed its checks, even if it holds no answer. */
  private Case checkAndAnswer(Case testCase, Recipe recipe) {
    Reference reference = answerer(testCase, recipe);
    boolean generated = recipe.generator() != null;
    Path folder =
        cached(
            answerKey(testCase, recipe, reference),
            (reference == null ? "checking " : "answering ") + testCase.name(),
            empty -> {
              requireSha256(testCase.input(), recipe.inputSha256(), "the input");
              Optional<String> rejection =
                  generated
                      ? validators().whyInvalid(testCase.input(), testCase.rules())
                      : Optional.empty();
              if (rejection.isPresent()) {
                throw new ToolFailureException(
                    "the generator made an invalid input",
                    rejection.get() + "\nthe input is in " + testCase.input());
              }
              if (reference != null) {
                reference.saveAnswer(testCase, empty.resolve(ANSWER));
              }
              Path answer = reference == null ? testCase.answer() : empty.resolve(ANSWER);
              if (answer != null) {
                requireSha256(answer, recipe.answerSha256(), "the answer");
              }
            });
    return reference == null ? testCase : testCase.withAnswer(folder.resolve(ANSWER));
  }

  /** By the input's content, since a generator need not print the same thing twice. */
  private CacheKey answerKey(Case testCase, Recipe recipe, @Nullable Reference reference) {
    CaseRules rules = testCase.rules();
    CacheKey key =
        new CacheKey()
            .add(
                "answer "
                    + rules.raw()
                    + recipe.inputSha256()
                    + recipe.answerSha256()
                    + problem.namedFiles())
            .add(FileStates.checksum(testCase.input()))
            .add(testCase.answer() == null ? "" : FileStates.checksum(testCase.answer()));
    if (recipe.generator() != null) {
      key.add(problem.spec() == null ? "" : problem.spec().wholeText());
      validators()
          .tools()
          .forEach(
              tool ->
                  key.add(tool.program().fingerprint())
                      .add(ShellWords.join(rules.validator().of(tool.source()))));
      problem
          .tools()
          .validators()
          .forEach(helper -> addArguments(key, new ToolCall(helper.source(), helper.arguments())));
    }
    if (reference != null) {
      key.add(reference.tool().program().fingerprint()).add(ShellWords.join(rules.solution()));
      Tools.Helper interactor = problem.tools().interactor();
      if (interactor != null) {
        key.add(session.tool(problem, "interactor", interactor.source()).program().fingerprint());
        addArguments(key, new ToolCall(interactor.source(), interactor.arguments()));
      }
    }
    return key;
  }

  /** A tool's arguments, and the content of the data that they name. */
  private void addArguments(CacheKey key, ToolCall call) {
    call.arguments().forEach(key::add);
    for (Path data : call.dataFiles(problem.folder()).values()) {
      Generator.filesAt(data)
          .forEach(file -> key.add(data.relativize(file) + " " + FileStates.checksum(file)));
    }
  }

  private Path cached(CacheKey key, String activity, Consumer<Path> fill) {
    return session
        .caseCache()
        .get(
            key,
            empty -> {
              progress.accept(activity);
              fill.accept(empty);
              return "";
            })
        .folder();
  }

  private static void requireSha256(Path file, @Nullable String expected, String what) {
    String found = expected == null ? "" : FileStates.sha256(file);
    if (expected != null && !found.equalsIgnoreCase(expected)) {
      throw new ToolFailureException(
          what
              + " is not the one that the problem lists: its SHA-256 is "
              + found
              + ", not "
              + expected,
          "");
    }
  }

  private Path generate(String name, Spec spec, List<String> plan) {
    return cached(
            new CacheKey().add("input by spec " + plan).add(spec.wholeText()),
            "generating " + name,
            empty ->
                AtomicFile.write(
                    empty.resolve(INPUT), new SpecRecipe(plan, spec).generate().input()))
        .resolve(INPUT);
  }

  private Path framed(String name, Path input, Recipe recipe) {
    List<Path> parts =
        Stream.of(recipe.header(), input, recipe.footer()).filter(Objects::nonNull).toList();
    return parts.size() == 1
        ? input
        : cached(
                new CacheKey().add("framed " + parts.stream().map(FileStates::checksum).toList()),
                "generating " + name,
                empty ->
                    AtomicFile.write(
                        empty.resolve(INPUT),
                        out -> {
                          for (Path part : parts) {
                            Files.copy(part, out);
                          }
                        }))
            .resolve(INPUT);
  }
}
