package judge.engine.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import judge.engine.compile.Program;
import judge.engine.compile.Sandboxing;
import judge.engine.judging.Output;
import judge.engine.judging.Session;
import judge.engine.process.Job;
import judge.engine.process.Run;
import judge.model.problem.Limits;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.testing.Hosts;
import judge.testing.UserFolder;
import org.apache.commons.io.IOUtils;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A program ends in a host as in a process of its own, unless the host has the run repeated there.
 * Each line of a table is one way to end, and the first is a plain one.
 */
class HostEndingsIT {
  private static final Duration DEADLINE = Duration.ofMinutes(2);
  private static final String PYTHON =
      """
      import atexit, gc, os, sys, threading
      class Last:
          def __init__(self, act: object) -> None: self.act = act
          def __del__(self) -> None: self.act()
      def pause() -> object:
          try: yield
          finally: print("late")
      print("first")
      %s
      """;
  private static final String C =
      """
      #include <pthread.h>
      #include <signal.h>
      #include <stdio.h>
      #include <stdlib.h>
      #include <sys/wait.h>
      #include <unistd.h>
      pthread_t thread;
      void (*at_end)(void);
      void late(void) { puts("late"); }
      void leave(void) { _exit(4); }
      void *outlive(void *none) { usleep(20000); late(); return none; }
      __attribute__((destructor)) void end(void) { if (at_end) at_end(); }
      #ifdef __cplusplus
      #include <iostream>
      struct Last {
        Last() { std::ios::sync_with_stdio(false); }
        ~Last() { std::cout << "last"; }
      } last;
      #endif
      int main(int count, char **words) { puts("first"); %s }
      """;
  private static final String JAVA =
      "class Main { public static void main(String[] words) { System.out.println(1); %s } }";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "python3, a.py, py",
    "pypy3, a.py, py",
    "gcc, a.c, c",
    "g++, a.cpp, c",
    "javac, Main.java, java"
  })
  void statusAndOutputAreThoseOfAProcess(String tool, String source, String table)
      throws IOException {
    Hosts.needsLinux();
    UserFolder.needs(tool);
    List<String> endings =
        IOUtils.resourceToString("/judge/host/endings." + table + ".txt", UTF_8).lines().toList();
    String first = table.equals("py") ? "#!/usr/bin/env " + tool + "\n" : "";
    UserFolder user =
        new UserFolder(folder)
            .env("JUDGE_DEBUG", "1")
            .write(source, first + program(table, endings));
    Solution solution = Solution.of(user.path(source));
    SoftAssertions all = new SoftAssertions();
    List<String> repeated = new ArrayList<>();
    try (Session session = new Session(user.environment(), 1, Sandboxing.NONE)) {
      Program program = session.build(Problem.builder(folder, folder).build(), solution);
      Job plain = job(session, program, List.of());
      HostKind kind = HostKind.of(program, plain.command()).orElseThrow();
      try (HostPool hosts = new HostPool(session, kind, program.toolchain(), plain);
          Host host = hosts.take().orElseThrow()) {
        for (int row = 0; row < endings.size(); row++) {
          List<String> arguments = List.of("" + row);
          Job job = job(session, program, arguments);
          Host.Reply reply = host.run(HostRequest.of(job, arguments).orElseThrow(), DEADLINE);
          if (reply.ending() != Host.Ending.EXITED) {
            repeated.add(endings.get(row));
            continue;
          }
          try (Run run = session.runner().run(job)) {
            all.assertThat(reply.exit() + new String(reply.output(), UTF_8))
                .as(endings.get(row))
                .isEqualTo(run.exit() + new String(Output.of(run.output()).bytes(), UTF_8));
          }
        }
      }
    }
    all.assertThat(repeated).hasSizeLessThan(endings.size() / 2).doesNotContain(endings.get(0));
    all.assertAll();
  }

  private static String program(String table, List<String> endings) {
    return switch (table) {
      case "py" -> PYTHON.formatted(choices("if sys.argv[1] == '%d': %s", endings));
      case "c" -> C.formatted(choices("if (atoi(words[1]) == %d) { %s }", endings));
      default -> JAVA.formatted(choices("if (words[0].equals(\"%d\")) { %s }", endings));
    };
  }

  private static String choices(String choice, List<String> endings) {
    return IntStream.range(0, endings.size())
        .mapToObj(row -> choice.formatted(row, endings.get(row)))
        .collect(Collectors.joining("\n"));
  }

  private static Job job(Session session, Program program, List<String> arguments) {
    Path empty = session.scratch().newFolder().path();
    return program.job(arguments, Limits.FOR_TOOLS, empty, Job.Use.SHARED, null);
  }
}
