package judge.engine.cache;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import judge.support.files.Environment;
import judge.support.files.Folders;
import judge.testing.UserFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
}
