package judge.engine.cache;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import judge.support.files.Environment;
import judge.support.files.Folders;
import judge.testing.Hosts;
import judge.testing.UserFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BackgroundWorkTest {
  @TempDir Path home;

  @Test
  void aJobWaitsUntilNoJudgeIsBusy() throws InterruptedException {
    Environment environment = UserFolder.atHome(home, Map.of());
    BackgroundWork other = new BackgroundWork(environment);
    try (other) {
      try (BackgroundWork work = new BackgroundWork(environment)) {
        work.add(
            "job", List.of("sh", "-c", "echo done >made"), Map.of("PATH", System.getenv("PATH")));
      }
      Thread.sleep(500);
      assertThat(other.result("job")).isEmpty();
    }
    UserFolder.await("the job's result", () -> other.result("job").isPresent());
    assertThat(other.result("job").orElseThrow().resolve("made")).hasContent("done");
    UserFolder.await(
        "the job's end", () -> Folders.list(environment.cache().resolve("background")).size() == 1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"-TERM $0", "-KILL $0", "-KILL -$0"})
  void aPausedJobEndsWithItsWorker(String killing) {
    Hosts.needsLinux();
    UserFolder user = new UserFolder(home).write("pids", "");
    Environment environment = UserFolder.atHome(home, Map.of());
    try (BackgroundWork work = new BackgroundWork(environment)) {
      String job = "sleep 300 & echo $PPID $! >" + user.path("pids") + "; wait";
      work.add("job", List.of("sh", "-c", job), Map.of("PATH", System.getenv("PATH")));
    }
    UserFolder.await("the job's start", () -> user.read("pids").endsWith("\n"));
    String[] workerAndChild = user.read("pids").split(" ");

    try (BackgroundWork busy = new BackgroundWork(environment)) {
      UserFolder.await("the pause", () -> Hosts.state(workerAndChild[1]).equals("T"));
      assertThat(user.command("sh", "-c", "kill " + killing, workerAndChild[0]).status()).isZero();
      UserFolder.await("the job's end", () -> !Hosts.isAlive(workerAndChild[1]));
      UserFolder.await("the worker's end", () -> !Hosts.isAlive(workerAndChild[0]));
      assertThat(busy.result("job")).isEmpty();
    }
  }
}
