package judge.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.cli.Judge;
import judge.engine.process.Executables;
import judge.support.files.AtomicFile;
import judge.support.files.Environment;
import judge.support.files.Folders;
import judge.support.files.Invocation;

/**
 * A user's folder, from which tests run the judge. Commands run in the test's own JVM, on real
 * programs, unless the test asks for a subprocess.
 */
public final class UserFolder {
  public static final Path CHECKOUT = Path.of("..").toAbsolutePath().normalize();
  public static final Path DIST = Path.of("target/dist").toAbsolutePath();
  // One cache for all tests, so that a program is compiled once.
  private static final Path CACHE = Path.of("target/test-cache").toAbsolutePath();
  private static final Pattern MISSING = Pattern.compile("needs a working (gcc|g\\+\\+|python3) ");
  private static final int DEADLINE_SECONDS = 240;

  private static final List<Path> WORKING = new ArrayList<>(List.of(Path.of("").toAbsolutePath()));

  private final Path folder;
  private final Map<String, String> environment = new HashMap<>();
  private boolean subprocess;
  private Set<Integer> terminals = Set.of();

  /** What a finished command printed, and its exit status. */
  public record Outcome(int status, String out, String err) {
    @Override
    public String toString() {
      return "status " + status + "\n" + out + err;
    }
  }

  /** A command that is still running. Closing it ends it. */
  public record Running(Process process, Path out, Path err) implements AutoCloseable {
    public Outcome finish() {
      try {
        assertThat(process.waitFor(DEADLINE_SECONDS, TimeUnit.SECONDS))
            .as("the command ends")
            .isTrue();
        return new Outcome(process.exitValue(), text(out), text(err));
      } catch (InterruptedException e) {
        throw new IllegalStateException(e);
      }
    }

    /** Waits until the command has printed this, on either stream. */
    public void awaitText(String wanted) {
      await(wanted, () -> (text(out) + text(err)).contains(wanted));
    }

    /** Sends INT, TERM or another signal to this command alone. */
    public void signal(String name) {
      assertThat(
              new UserFolder(CHECKOUT)
                  .command("sh", "-c", "kill -s " + name + " " + process.pid())
                  .status())
          .isZero();
    }

    @Override
    public void close() {
      process.destroy();
      process.onExit().completeOnTimeout(process, 20, TimeUnit.SECONDS).join().destroyForcibly();
      Folders.delete(out);
      Folders.delete(err);
    }
  }

  public UserFolder(Path folder) {
    this.folder = folder;
    environment.put("XDG_CACHE_HOME", CACHE.toString());
    environment.put("XDG_CONFIG_HOME", folder.resolve(".config").toString());
    environment.put("JAVA_HOME", System.getProperty("java.home"));
  }

  /** Runs the commands that follow through the built launcher, each as a process of its own. */
  public UserFolder inSubprocess() {
    subprocess = true;
    return this;
  }

  /** Has the commands that follow in this JVM take their standard input for a terminal. */
  public UserFolder onTerminal() {
    terminals = Set.of(0);
    return this;
  }

  /** The variables and folder that a command gets here. */
  public Environment environment() {
    Map<String, String> variables = new HashMap<>(System.getenv());
    variables.putAll(environment);
    return new Environment(variables, folder);
  }

  /** For a user whose home and working folder this is, and who has only these other variables. */
  public static Environment atHome(Path home, Map<String, String> variables) {
    Map<String, String> all = new HashMap<>(variables);
    all.put("HOME", home.toString());
    return new Environment(all, home);
  }

  /** Does the work with this as the process's working folder, from which messages name files. */
  public static <T> T workingIn(Path folder, Supplier<T> work) {
    synchronized (WORKING) {
      WORKING.add(folder);
      System.setProperty("user.dir", folder.toString());
    }
    try {
      return work.get();
    } finally {
      synchronized (WORKING) {
        WORKING.remove(folder);
        System.setProperty("user.dir", WORKING.get(WORKING.size() - 1).toString());
      }
    }
  }

  public Path path(String name) {
    return folder.resolve(name);
  }

  /** Sets a variable for the commands that follow. */
  public UserFolder env(String name, String value) {
    environment.put(name, value);
    return this;
  }

  public UserFolder write(String name, String text) {
    return write(name, text.getBytes(UTF_8));
  }

  public UserFolder write(String name, byte[] bytes) {
    AtomicFile.write(path(name), bytes);
    return this;
  }

  public String read(String name) {
    return text(path(name));
  }

  /** Writes NAME.in and NAME.ans. */
  public UserFolder addCase(String name, String input, String answer) {
    return write(name + ".in", input).write(name + ".ans", answer);
  }

  public JsonNode json(String name) {
    try {
      return new ObjectMapper().readTree(path(name).toFile());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Outcome judge(String... arguments) {
    return judgeWithInput("", arguments);
  }

  /**
   * Makes up for what this machine lacks, unless the test has taken it away itself: with no sandbox
   * it follows the judge's advice to do without, and with no compiler it skips the test.
   */
  public Outcome judgeWithInput(String input, String... arguments) {
    Outcome outcome = judgeOnce(input, arguments);
    String path = System.getenv("PATH");
    if (!environment.getOrDefault("PATH", path).endsWith(path)
        || environment.containsKey("JUDGE_MEASURE")) {
      return outcome;
    }
    MISSING.matcher(outcome.toString()).results().forEach(missing -> needs(missing.group(1)));
    if (!outcome.err().contains("add --no-sandbox") || Hosts.hasSandbox()) {
      return outcome;
    }
    return judgeOnce(
        input,
        Stream.concat(Stream.of(arguments), Stream.of("--no-sandbox")).toArray(String[]::new));
  }

  private Outcome judgeOnce(String input, String... arguments) {
    if (!subprocess) {
      return judgeInProcess(input, arguments);
    }
    try (Running running = start(input, withJudge(arguments))) {
      return running.finish();
    }
  }

  private Outcome judgeInProcess(String input, String... arguments) {
    Map<String, String> variables = new HashMap<>(System.getenv());
    variables.put("JUDGE_COMMAND", DIST.resolve("judge").toString());
    variables.putAll(environment);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Invocation invocation =
        new Invocation(
            new ByteArrayInputStream(input.getBytes(UTF_8)),
            out,
            err,
            terminals,
            new Environment(variables, folder));
    int status = workingIn(folder, () -> Judge.execute(arguments, invocation));
    return new Outcome(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  public Running startJudge(String... arguments) {
    return start("", withJudge(arguments));
  }

  /** Starts any program. */
  public Running start(String... words) {
    return start("", List.of(words));
  }

  /** Runs any program, in which $JUDGE names the launcher. */
  public Outcome command(String... words) {
    try (Running running = start("", List.of(words))) {
      return running.finish();
    }
  }

  /** Skips the test, saying so, where a program is not installed. */
  public static void needs(String program) {
    skipUnless(
        new Executables(new UserFolder(CHECKOUT).environment()).find(program).isPresent(),
        program + " is not installed");
  }

  /** Skips the test and prints why. In CI nothing may be skipped. */
  public static void skipUnless(boolean possible, String why) {
    if (!possible) {
      assertThat(System.getenv("JUDGE_TESTS_SKIP_NOTHING")).as(why).isNull();
      System.out.println("Skipped: " + why);
    }
    assumeTrue(possible, why);
  }

  /** Waits, with a generous deadline, for something to become true. */
  public static void await(String what, BooleanSupplier condition) {
    await(what, condition, () -> LockSupport.parkNanos(20_000_000));
  }

  /** The same, with the caller's own pause between looks. */
  public static void await(String what, BooleanSupplier condition, Runnable pause) {
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(DEADLINE_SECONDS);
    while (!condition.getAsBoolean()) {
      assertThat(System.nanoTime() - deadline).as("waiting for " + what).isNegative();
      pause.run();
    }
  }

  private static List<String> withJudge(String... arguments) {
    List<String> words = new ArrayList<>(List.of(DIST.resolve("judge").toString()));
    words.addAll(List.of(arguments));
    return words;
  }

  private Running start(String input, List<String> words) {
    try {
      Path in = Files.writeString(Files.createTempFile("judge-test", ".in"), input);
      Path out = Files.createTempFile("judge-test", ".out");
      Path err = Files.createTempFile("judge-test", ".err");
      ProcessBuilder builder =
          new ProcessBuilder(words)
              .directory(folder.toFile())
              .redirectInput(in.toFile())
              .redirectOutput(out.toFile())
              .redirectError(err.toFile());
      builder.environment().putAll(environment);
      builder.environment().put("JUDGE", DIST.resolve("judge").toString());
      Process process = builder.start();
      Files.delete(in);
      return new Running(process, out, err);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String text(Path file) {
    try {
      return new String(Files.readAllBytes(file), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
