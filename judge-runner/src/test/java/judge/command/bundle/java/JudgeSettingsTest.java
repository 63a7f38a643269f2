package judge.command.bundle.java;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import judge.command.bundle.SubmissionRules;
import judge.command.profile.JudgeSettings;
import judge.support.files.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JudgeSettingsTest extends BundleFixture {
  private SubmissionRules rules(String judge, String yaml) {
    return SubmissionRules.of(JudgeSettings.load(judge, write("judges.yaml", yaml)));
  }

  @Test
  void aUsersKeyReplacesOnlyThatKey() {
    assertThat(rules("HDU", "hdu: {java: 1.8, max-size: 50000}"))
        .isEqualTo(new SubmissionRules("hdu", "Main", true, 8, 50, 50_000));
  }

  @Test
  void aNewJudgeStartsFromItsClientsEntry() {
    assertThat(rules("club", "club: {client: domjudge, class: Task, public: no}"))
        .isEqualTo(new SubmissionRules("club", "Task", false, 17, 1, 256 * 1024));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          spoj | uva: {}           | unknown judge 'spoj'; choose one of atcoder, codeforces, cses, domjudge, hdu, kattis, poj, uva
          uva  | hdu: {jaba: 8}    | judges.yaml:1: unknown key 'jaba'; the nearest known key is 'java'
          uva  | uva: {java: 4}    | judges.yaml:1: java: '4' is not a Java level
          uva  | uva: {class: ../A} | judges.yaml:1: class: '../A' is not a class name
          """)
  void aMistakeIsNamed(String judge, String yaml, String message) {
    assertThatThrownBy(() -> rules(judge, yaml))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }
}
