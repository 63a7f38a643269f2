package judge.command.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import judge.model.problem.BuildOverrides;
import judge.model.problem.Problem;
import judge.support.files.AtomicFile;
import judge.support.files.BadInputException;
import judge.support.files.TextFiles;
import judge.support.files.Yaml;
import judge.support.files.YamlNode;
import judge.support.text.Units;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JudgeProfileTest {
  @TempDir Path folder;

  private JudgeProfile profile(String judge, String yaml) {
    AtomicFile.write(folder.resolve("judges.yaml"), yaml);
    return new JudgeProfile(JudgeSettings.load(judge, folder.resolve("judges.yaml")));
  }

  private Map<String, BuildOverrides> overrides(JudgeProfile judge) {
    return judge.applyTo(Problem.builder(folder, folder).build()).sources().solutions().judge();
  }

  @ParameterizedTest
  @CsvSource({
    "uva, c++11, ONLINE_JUDGE, 8", "hdu, gnu++11, ONLINE_JUDGE __int64=long long, 5",
        "poj, gnu++98, ONLINE_JUDGE __int64=long long, 5",
    "kattis, gnu++23, '', 21", "domjudge, gnu++17, '', 17",
        "codeforces, c++23, ONLINE_JUDGE __int64=long long, 21",
    "atcoder, gnu++23, ONLINE_JUDGE ATCODER NOMINMAX, 24", "cses, c++20, '', 11"
  })
  void eachShippedJudgeHasItsBuildAndItsSources(
      String name, String standard, String macros, int java) {
    JudgeProfile judge = profile(name, "");
    assertThat(overrides(judge).get("cpp").standard()).isEqualTo(standard);
    assertThat(String.join(" ", overrides(judge).get("cpp").macros())).isEqualTo(macros);
    assertThat(overrides(judge).get("java").standard()).isEqualTo("" + java);
    assertThat(judge.settings().get("sources").entries())
        .isNotEmpty()
        .allMatch(source -> source.text().matches("undated|\\d{4}(-\\d\\d-\\d\\d)?"));
  }

  @Test
  void aUsersJudgeStartsFromTheOneThatItIsLike() {
    JudgeProfile judge =
        profile(
            "gym", "gym: {like: codeforces, cpp: c++17, macros: GYM, flags: -O1 -g, windows: no}");
    assertThat(overrides(judge).get("cpp"))
        .isEqualTo(
            new BuildOverrides(
                "c++17",
                List.of("GYM"),
                List.of("-O1", "-g"),
                Map.of(),
                256 * Units.MIB,
                null,
                0,
                /* windows= */ false));
    assertThat(profile("uva", "uva: {languages: {cpp: 3}}").describe("cpp"))
        .isEqualTo("uva, C++98 (GCC 5.3.0)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      uva: {cpp: 17}        | cpp: '17' is not a standard such as c++11
      uva: {macros: [-DX]}  | macros: '-DX' is not NAME or NAME=VALUE
      uva: {stack: deep}    | stack:
      uva: {like: spoj}     | like: 'spoj' is not a shipped judge
      """)
  void aMistakeIsNamed(String yaml, String message) {
    assertThatThrownBy(() -> overrides(profile("uva", yaml)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("judges.yaml:1: " + message);
  }

  @Test
  void aFileOfVersion1OpensWithEveryKey() {
    String released =
        TextFiles.resource("/judge/bundle/judges-version-1.yaml")
            + "  url: https://judge.example.org\n  contest: finals\n  timeout: 10s\n  wait: 1m\n";
    Set<String> keys = new HashSet<>();
    for (YamlNode entry : Yaml.parse(folder, released).entries()) {
      JudgeProfile judge = profile(entry.key(), released);
      assertThat(overrides(judge).get("java").standard()).isEqualTo(entry.get("java").text());
      for (YamlNode setting : entry.entries()) {
        keys.add(setting.key());
        if (setting.isScalar()) {
          assertThat(judge.settings().get(setting.key()).text()).isEqualTo(setting.text());
        } else {
          setting
              .entries()
              .forEach(
                  id ->
                      assertThat(judge.settings().language(id.key()).text()).isEqualTo(id.text()));
        }
      }
    }
    assertThat(keys)
        .containsExactlyInAnyOrder(
            "class",
            "public",
            "java",
            "min-size",
            "max-size",
            "client",
            "url",
            "verdict-url",
            "page",
            "contest",
            "languages",
            "timeout",
            "wait");
  }
}
