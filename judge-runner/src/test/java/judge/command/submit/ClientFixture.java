package judge.command.submit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import judge.command.bundle.Bundle;
import judge.command.profile.JudgeSettings;
import judge.testing.UserFolder;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** Submits one source to a {@link FakeJudge}, from an empty home folder. */
abstract class ClientFixture {
  static final String SOURCE = "class Main { // a + b & c = 100% é\r\n}\n";
  static final Bundle BUNDLE =
      new Bundle("Main.java", SOURCE.getBytes(UTF_8), List.of(), List.of());
  static final String CAPTCHA = "<div class=g-recaptcha></div>";

  @TempDir Path home;
  final FakeJudge fake = new FakeJudge();
  final Map<String, String> environment = new HashMap<>();
  final List<String> progress = new ArrayList<>();
  String problem;
  Bundle bundle = BUNDLE;
  private final String judge;

  ClientFixture(String judge, String problem) {
    this.judge = judge;
    this.problem = problem;
    environment.putAll(fake.environment(judge));
  }

  @AfterEach
  void stopServer() {
    fake.close();
  }

  /** Makes every poll a single request. */
  void pollOnlyOnce() {
    environment.put(settings().variable("wait"), "1ms");
  }

  private UserSettings settings() {
    return new UserSettings(
        JudgeSettings.load(judge, home.resolve("judges.yaml")),
        UserFolder.atHome(home, environment));
  }

  Delivery.Result submit() {
    return new Destination(settings(), problem, null, null).deliver(bundle, progress::add);
  }

  /** Submits, expecting this kind of failure, and returns its message. */
  String failure(SiteFailureException.Kind kind) {
    SiteFailureException failure = catchThrowableOfType(SiteFailureException.class, this::submit);
    assertThat(failure).as("failure").isNotNull();
    assertThat(failure.kind()).as(failure.getMessage()).isEqualTo(kind);
    assertThat(failure.getMessage() + progress).doesNotContain("s3cret");
    return failure.getMessage();
  }
}
