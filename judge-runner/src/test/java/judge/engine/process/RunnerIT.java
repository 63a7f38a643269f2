package judge.engine.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import judge.engine.process.linux.LinuxRunner;
import judge.engine.process.linux.ProcFs;
import judge.engine.process.portable.PortableRunner;
import judge.engine.process.sandbox.Sandbox;
import judge.support.files.AtomicFile;
import judge.support.files.Environment;
import judge.support.files.Folders;
import judge.support.files.JudgeFaultException;
import judge.support.files.Scratch;
import judge.support.files.TextFiles;
import judge.support.text.Units;
import judge.testing.Hosts;
import judge.testing.UserFolder;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the runners promise about a job's files, waiting, memory and lifetime. */
class RunnerIT {
  private static final Duration LONG = Duration.ofSeconds(60);
  private static final ResourceLimits LIMITS = limits(LONG);

  enum Kind {
    LINUX,
    WALL_TIME,
    SANDBOX
  }

  @TempDir static Path programs;
  @TempDir Path folder;
  private static final Environment USERS = new UserFolder(UserFolder.CHECKOUT).environment();
  private final Scratch scratch = new Scratch(USERS);

  @BeforeAll
  static void compile() {
    Hosts.needsLinux();
    UserFolder.needs("gcc");
    UserFolder.Outcome built =
        new UserFolder(programs)
            .write("a.c", TextFiles.resource("/programs/misbehave.c"))
            .write("static.c", "char a[1L << 44]; int main(int n, char **v) { return a[n]; }")
            .command(
                "sh",
                "-c",
                "gcc -w -pthread -o a a.c && gcc -mcmodel=large -fno-pic -no-pie -o static static.c");
    assertThat(built.status()).as("%s", built).isZero();
    Folders.open(programs, false);
  }

  @AfterEach
  void closeScratch() {
    scratch.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"threads-in-turn 5", "children-in-turn 5"})
  void waitingForACoreIsNotCounted(String act) throws IOException {
    UserFolder.needs("taskset");
    String core =
        Files.readString(Path.of("/proc/self/status"))
            .replaceFirst("(?s).*Cpus_allowed_list:\\s*(\\d+).*", "$1");
    Duration cap = Duration.ofMillis(250);
    // The rival is no part of the job, and gets about ten times the job's share of the core.
    try (UserFolder.Running rival =
        new UserFolder(folder)
            .start(
                "taskset",
                "-c",
                core,
                "timeout",
                "60",
                "sh",
                "-c",
                "echo go; while :; do :; done")) {
      rival.awaitText("go");
      Job job =
          shell("exec taskset -c " + core + " nice -n 10 " + programs.resolve("a"))
              .withInput(input(act))
              .withLimits(limits(cap));
      try (Run run = runner(Kind.LINUX).run(job)) {
        assertThat(run.stop()).isEqualTo(ExceededLimit.NONE);
        assertThat(run.output().text(9)).isEqualTo("ok\n");
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void filesCountByWhatIsLeftAtTheEnd(Kind kind) {
    Runner runner = runner(kind);
    String write = "for i in 1 2 3; do head -c 500000 /dev/zero >$i; done";
    assertThat(runner.run(shell(write)).stop()).isEqualTo(ExceededLimit.FILES);
    assertThat(runner.run(shell(write + "; sleep 0.3; rm 1 2 3")).succeeded()).isTrue();
  }

  @Test
  void whatTheJudgePutInASharedFolderDoesNotCount() {
    AtomicFile.write(folder.resolve("big.in"), new byte[3 << 20]);
    Job job = shell("echo 1 >out").withFolder(folder).withUse(Job.Use.SHARED);
    assertThat(runner(Kind.LINUX).run(job).succeeded()).isTrue();
  }

  @ParameterizedTest
  @EnumSource
  void aFileLeftBesideTheProgramIsGoneForTheNextRun(Kind kind) {
    Path build = folder.resolve("build");
    AtomicFile.write(
        build.resolve("a.sh"),
        "ls ${0%/*}; echo $0 >&2; wc -l <$0 >&2; touch ${0%/*}/left; echo >>$0");
    Folders.open(folder, false);
    Job job =
        new Job(
                List.of("/bin/sh", build.resolve("a.sh").toString()),
                ProgramVariables.clean(USERS),
                scratch.borrowFolder(),
                Job.Use.SCRATCH,
                null,
                LIMITS,
                List.of(build))
            .withProgramFolder(build);
    Runner runner = runner(kind);
    for (int i = 0; i < 2; i++) {
      Run run = runner.run(job);
      assertThat(run.output().text(99)).isEqualTo("a.sh\n");
      assertThat(run.errors()).startsWith(build.resolve("a.sh") + "\n0\n");
    }
    assertThat(build.toFile().list()).containsExactly("a.sh");
  }

  @ParameterizedTest
  @EnumSource
  void theInputIsAFileThatCannotBeChanged(Kind kind) {
    Path input = input("case\n");
    Run run =
        runner(kind).run(shell("[ -f /dev/stdin ] && cat; echo lost >/dev/stdin").withInput(input));
    assertThat(run.output().text(99)).isEqualTo("case\n");
    assertThat(input).hasContent("case");
  }

  @ParameterizedTest
  @EnumSource
  void anInputOfAnySizeArrivesWhole(Kind kind) {
    Runner runner = runner(kind);
    for (int size : new int[] {0, 1, 1 << 20, (1 << 20) + 1}) {
      Run run = runner.run(shell("wc -c </dev/stdin").withInput(input("x".repeat(size))));
      assertThat(run.output().text(99).strip()).isEqualTo("" + size);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"LINUX", "SANDBOX"})
  void memoryThatCannotBeHadIsToldFromOtherCrashes(Kind kind) {
    Runner runner = runner(kind);
    for (String act :
        List.of("malloc 200000", "realloc 200000", "mmap 200000", "raise 11", "exit 1")) {
      Run run = runner.run(program("a").withInput(input(act)));
      assertThat(run.succeeded()).isFalse();
      assertThat(run.diagnosis().memoryRefused()).as(act).isEqualTo(act.endsWith("200000"));
      assertThat(run.diagnosis().hostLimit()).isEmpty();
    }
    InteractiveRun both =
        runner.interact(
            program("a"),
            shell("echo malloc 200000; read n"),
            new InteractiveRun.Options(0, false));
    assertThat(both.solution().diagnosis().memoryRefused()).isTrue();
    Run run = runner.run(program("static"));
    // A host that overcommits without bound loads the array.
    assertThat(run.diagnosis().memoryRefused()).isEqualTo(!run.succeeded());
  }

  @ParameterizedTest
  @EnumSource
  void wordsAndVariablesArriveAsTheyAre(Kind kind) {
    List<String> words =
        List.of("", "a'b'", "'; exit 1 #", "$(exit) `exit` \\ \"", "two\nlines\n", "\u0081é*");
    List<String> command =
        new ArrayList<>(List.of("/bin/sh", "-c", "printf '[%s]' \"$@\" \"$ODD\"", "sh"));
    command.addAll(words);
    Job job =
        shell("")
            .withCommand(command)
            .withEnvironment(Map.of("ODD", "'\n$x", "not a name", "1", "UID", "7"));
    assertThat(runner(kind).run(job).output().text(999))
        .isEqualTo("[" + String.join("][", words) + "]['\n$x]");
  }

  @ParameterizedTest
  @EnumSource(names = {"LINUX", "WALL_TIME"})
  void whatCannotBeStartedIsSaidInTheJudgesName(Kind kind) {
    Runner runner = runner(kind);
    assertThat(runner.run(program("a.c")).errors()).matches("judge: .*a\\.c: Permission denied\n");
    assertThatThrownBy(
            () ->
                runner.run(shell(":").withFolder(folder.resolve("gone")).withUse(Job.Use.CALLERS)))
        .isInstanceOf(JudgeFaultException.class)
        .hasMessageContaining("gone");
    assertThat(runner.run(shell(":")).succeeded()).isTrue();
  }

  @Test
  void aSandboxedProgramThatIsStoppedLeavesNoProcess() {
    Runner runner = runner(Kind.SANDBOX);
    runner.run(shell(":")).close();
    List<Integer> before = ProcFs.adopted();
    Run run = runner.run(shell("sleep 60").withLimits(limits(Duration.ofMillis(200))));
    assertThat(run.stop()).isEqualTo(ExceededLimit.WALL);
    assertThat(ProcFs.adopted()).isSubsetOf(before);
  }

  @Test
  void theWallTimeRunnerSetsTheStack() {
    Job job = program("a").withInput(input("recurse 200000"));
    assertThat(runner(Kind.WALL_TIME).run(job).succeeded()).isTrue();
    assertThat(runner(Kind.WALL_TIME).run(job.withLimits(Job.ofShell("").limits())).exit().signal())
        .isEqualTo(Exit.SIGSEGV);
  }

  @Test
  void theWallTimeRunnerStopsAProgramThatIgnoresTheWatchdog() {
    Job job = shell("trap '' TERM; sleep 60").withLimits(limits(Duration.ofMillis(100)));
    assertThat(runner(Kind.WALL_TIME).run(job).stop()).isEqualTo(ExceededLimit.WALL);
  }

  @ParameterizedTest
  @EnumSource
  void aSolutionMayLeaveTheInteractorsLastLinesUnread(Kind kind) {
    Job solution = shell("read n; exec <&-; echo $n");
    Job interactor = shell("echo 7; read n; echo done; sleep 0.1; echo bye; [ $n = 7 ]");
    InteractiveRun both =
        runner(kind).interact(solution, interactor, new InteractiveRun.Options(0, true));
    assertThat(both.solution().succeeded()).isTrue();
    assertThat(both.interactor().succeeded()).isTrue();
    assertThat(both.transcript()).isEqualTo("< 7\n> 7\n< done\n< bye\n");
  }

  @ParameterizedTest
  @EnumSource(names = {"LINUX", "SANDBOX"})
  void aResidentProcessAnswersUntilItEnds(Kind kind) {
    try (ResidentProcess echo = runner(kind).start(shell("read a; echo $a$a")).orElseThrow()) {
      byte[] reply = new byte[4];
      assertThat(echo.read(reply, 1)).isZero();
      assertThat(echo.write("ab\n".getBytes(UTF_8), 1, 2, 1000)).isEqualTo(2);
      assertThat(echo.read(reply, 60_000)).isEqualTo(3);
      assertThat(reply).startsWith("bb\n".getBytes(UTF_8));
      UserFolder.await("its end", () -> echo.read(reply, 15) < 0);
    }
  }

  @Test
  void theSandboxPassesOnTheJudgesVariablesOnly() {
    Map<String, String> variables = new HashMap<>(USERS.variables());
    variables.put("ASAN_OPTIONS", "x=1");
    Run run = runner(Kind.SANDBOX).run(shell("env").withEnvironment(variables));
    assertThat(run.output().text(9999).lines().map(line -> line.split("=")[0]))
        .contains("ASAN_OPTIONS")
        .isSubsetOf("ASAN_OPTIONS", "PATH", "HOME", "LANG", "TZ", "PWD", "SHLVL", "_");
  }

  private Runner runner(Kind kind) {
    assertThat(LinuxRunner.available()).isTrue();
    if (kind == Kind.SANDBOX) {
      Hosts.needsSandbox();
      return new EveryJobSandboxed(new Sandbox(new LinuxRunner(scratch, USERS), USERS));
    }
    return kind == Kind.LINUX ? new LinuxRunner(scratch, USERS) : new PortableRunner(scratch);
  }

  private static ResourceLimits limits(Duration time) {
    return new ResourceLimits(
        time, time, 256 * Units.MIB, 128 * Units.MIB, Units.MIB, Units.MIB, Units.MIB);
  }

  private Job shell(String script) {
    return program("").withCommand(List.of("/bin/sh", "-c", script));
  }

  private Job program(String name) {
    return new Job(
        List.of(programs.resolve(name).toString()),
        ProgramVariables.clean(USERS),
        scratch.borrowFolder(),
        Job.Use.SCRATCH,
        null,
        LIMITS,
        List.of(programs));
  }

  private Path input(String text) {
    AtomicFile.write(folder.resolve("input"), text);
    return folder.resolve("input");
  }

  private record EveryJobSandboxed(Sandbox sandbox) implements Runner {
    @Override
    public Run run(Job job) {
      return sandbox.run(job.withSandboxed(true));
    }

    @Override
    public InteractiveRun interact(Job solution, Job interactor, InteractiveRun.Options options) {
      return sandbox.interact(
          solution.withSandboxed(true), interactor.withSandboxed(true), options);
    }

    @Override
    public Optional<ResidentProcess> start(Job job) {
      return sandbox.start(job.withSandboxed(true));
    }

    @Override
    public boolean measures() {
      return true;
    }
  }
}
