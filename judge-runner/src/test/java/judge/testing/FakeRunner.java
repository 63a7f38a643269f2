package judge.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import judge.engine.compile.Sandboxing;
import judge.engine.judging.JudgingMode;
import judge.engine.judging.Session;
import judge.engine.judging.SolutionJudge;
import judge.engine.process.ExceededLimit;
import judge.engine.process.Exit;
import judge.engine.process.InteractiveRun;
import judge.engine.process.Job;
import judge.engine.process.OutputBuffer;
import judge.engine.process.Run;
import judge.engine.process.Runner;
import judge.engine.tools.GeneratedCases;
import judge.model.problem.Case;
import judge.model.problem.CaseGroup;
import judge.model.problem.CaseRules;
import judge.model.problem.Comparison;
import judge.model.problem.Grading;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.problem.TestItem;
import judge.model.problem.Verdict;
import judge.model.result.SolutionResult;
import judge.model.result.Usage;
import judge.support.concurrency.Interruption;
import judge.support.files.AtomicFile;
import judge.support.files.Environment;
import judge.support.files.Scratch;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * A runner that starts no process. A test says in Java what each program does, and the real
 * session, builder, cache and judging code run on top of it.
 *
 * <pre>
 * FakeRunner fake = new FakeRunner(folder);
 * Path source = fake.program("slow", call -> Reply.printing("3\n").taking(2500));
 * Problem problem = fake.problem(fake.addCase("one", "1 2\n", "3\n"));
 * assertThat(fake.judge(problem, source).verdict()).isEqualTo(Verdict.TLE);
 * </pre>
 */
public final class FakeRunner {
  public static final CaseRules LINES =
      CaseRules.of(/* raw= */ false, Comparison.of(Comparison.Mode.LINES, null));

  /** One run of a program. */
  public record Call(String program, List<String> arguments, String input, Job job) {
    /** The text of the file that an argument names. */
    public String file(int argument) {
      return text(Path.of(arguments.get(argument)));
    }

    /** Writes a file, relative to the working folder. */
    public Call write(String name, String text) {
      AtomicFile.write(job.folder().resolve(name), text);
      return this;
    }
  }

  /** What a run does. One that takes more CPU time than its job allows is stopped there. */
  public record Reply(String output, String errors, Exit exit, ExceededLimit stop, long millis) {
    public static Reply printing(String output) {
      return new Reply(output, "", new Exit(0, 0), ExceededLimit.NONE, 1);
    }

    public static Reply exiting(int status, String errors) {
      return new Reply("", errors, new Exit(status, 0), ExceededLimit.NONE, 1);
    }

    public static Reply stoppedAt(ExceededLimit limit) {
      return new Reply("", "", new Exit(0, 9), limit, 1);
    }

    /** A solution that does what its input says: print, "crash" or "spin". */
    public static Reply obeying(Call call) {
      return switch (call.input().strip()) {
        case "crash" -> exiting(1, "");
        case "spin" -> stoppedAt(ExceededLimit.CPU);
        default -> printing(call.input());
      };
    }

    public Reply saying(String text) {
      return new Reply(output, text, exit, stop, millis);
    }

    public Reply taking(long cpuMillis) {
      return new Reply(output, errors, exit, stop, cpuMillis);
    }
  }

  private final Path folder;
  private final Map<String, Function<Call, Reply>> programs = new ConcurrentHashMap<>();
  private final List<Call> calls = new CopyOnWriteArrayList<>();

  /** The folder takes the sources, the cases and the cache. */
  public FakeRunner(Path folder) {
    this.folder = folder;
  }

  /** Writes the source NAME.sh, whose runs do this. Defining a name again changes its source. */
  public Path program(String name, Function<Call, Reply> behaviour) {
    Path source = folder.resolve(name + ".sh");
    AtomicFile.write(source, (Files.exists(source) ? text(source) : "") + "# " + name + "\n");
    programs.put(name + ".sh", behaviour);
    return source;
  }

  /** Writes a case's files. */
  public Case addCase(String name, String input, @Nullable String answer) {
    return new Case(
        name,
        write(name + ".in", input),
        answer == null ? null : write(name + ".ans", answer),
        "",
        LINES);
  }

  /** A case on which {@link Reply#obeying} gets this verdict: AC, WA, RTE, TLE or NJ. */
  public Case addCase(String name, Verdict verdict) {
    String input = verdict == Verdict.RTE ? "crash" : verdict == Verdict.TLE ? "spin" : name;
    return addCase(
        name,
        input + "\n",
        verdict == Verdict.NJ ? null : verdict == Verdict.WA ? "other\n" : input + "\n");
  }

  public Path write(String name, String text) {
    AtomicFile.write(folder.resolve(name), text);
    return folder.resolve(name);
  }

  public Problem problem(TestItem... parts) {
    return Problem.builder(folder, folder)
        .name("p")
        .root(new CaseGroup("", List.of(parts), Grading.PLAIN))
        .build();
  }

  /** The runs of a program so far. */
  public List<Call> calls(String name) {
    return calls.stream().filter(call -> call.program().equals(name + ".sh")).toList();
  }

  public SolutionResult judge(Problem problem, Path source) {
    return judge(problem, source, JudgingMode.DEFAULT);
  }

  public SolutionResult judge(Problem problem, Path source, JudgingMode mode) {
    return inSession(
        1,
        session ->
            SolutionJudge.judge(
                session,
                GeneratedCases.onDemand(session, problem, text -> {}),
                Solution.of(source),
                mode,
                SolutionJudge.Listener.NONE));
  }

  /** Does the work in a new session on this runner. Sessions share one cache. */
  public <T> T inSession(int jobs, Function<Session, T> work) {
    Map<String, String> variables = new HashMap<>(System.getenv());
    variables.put("XDG_CACHE_HOME", folder.resolve(".cache").toString());
    variables.put("XDG_CONFIG_HOME", folder.resolve(".config").toString());
    return UserFolder.workingIn(
        folder,
        () -> {
          try (Session session =
              new Session(
                  new Environment(variables, folder), jobs, Sandboxing.NONE, InSession::new)) {
            return work.apply(session);
          }
        });
  }

  private static String text(Path file) {
    try {
      return new String(Files.readAllBytes(file), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private final class InSession implements Runner {
    private final Scratch scratch;

    InSession(Scratch scratch) {
      this.scratch = scratch;
    }

    @Override
    public Run run(Job job) {
      Interruption.check();
      List<String> words = job.command();
      String name = words.size() < 2 ? "" : new File(words.get(1)).getName();
      // Anything else is the shell's syntax check, or a question about its version.
      Reply reply = Reply.printing("");
      if (programs.containsKey(name)) {
        Call call =
            new Call(
                name,
                words.subList(2, words.size()),
                job.input() == null ? "" : text(job.input()),
                job);
        calls.add(call);
        reply = programs.get(name).apply(call);
      }
      long allowed = job.limits().cpu().toMillis();
      if (reply.millis() > allowed || reply.stop() == ExceededLimit.CPU) {
        reply = Reply.stoppedAt(ExceededLimit.CPU).taking(allowed);
      }
      Duration time = Duration.ofMillis(reply.millis());
      return new Run(
          reply.exit(),
          reply.stop(),
          new Usage(time, time, Units.MIB),
          OutputBuffer.of(scratch, reply.output().getBytes(UTF_8)),
          reply.errors());
    }

    /** The two do not hear each other, and the solution ends first. */
    @Override
    public InteractiveRun interact(Job solution, Job interactor, InteractiveRun.Options options) {
      Run asked = run(solution);
      String transcript = options.keepTranscript() ? "> " + asked.output().text(100) : "";
      return new InteractiveRun(asked, run(interactor), /* interactorFirst= */ false, transcript);
    }

    @Override
    public boolean measures() {
      return true;
    }
  }
}
