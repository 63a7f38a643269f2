package judge.format.folder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import judge.support.files.AtomicFile;
import judge.support.files.Yaml;
import judge.support.files.YamlNode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Appending to an index, however it was typed. */
class CasesYamlEditorTest {
  @TempDir Path folder;

  static Stream<Arguments> indexes() {
    return Stream.of(
        Arguments.of("", "cases:\n  - name: b\n"),
        Arguments.of("# mine", "# mine\ncases:\n  - name: b\n"),
        Arguments.of("---\n", "---\ncases:\n  - name: b\n"),
        Arguments.of("title: x", "title: x\ncases:\n  - name: b\n"),
        Arguments.of("title: x\n...\n", "title: x\ncases:\n  - name: b\n...\n"),
        Arguments.of("cases:", "cases:\n  - name: b\n"),
        Arguments.of("Cases: # none\ntitle: x\n", "Cases: # none\n  - name: b\ntitle: x\n"),
        Arguments.of("cases: ~ # none\n", "cases: # none\n  - name: b\n"),
        Arguments.of("cases: []\n", "cases: [{name: b}]\n"),
        Arguments.of("cases: [a] # é\n", "cases: [a, {name: b}] # é\n"),
        Arguments.of("cases: [\n  a # one\n  ]\n", "cases: [\n  a, # one\n  {name: b}\n  ]\n"),
        Arguments.of("cases: [\n  a,\n]\n", "cases: [\n  a,\n  {name: b},\n]\n"),
        Arguments.of("{title: x}", "{title: x, cases: [{name: b}]}"),
        Arguments.of("cases:\n- a", "cases:\n- a\n- name: b\n"),
        Arguments.of("cases:\n  - {name: a}\n", "cases:\n  - {name: a}\n  - {name: b}\n"),
        Arguments.of("cases:\n    -   name: a\n", "cases:\n    -   name: a\n    -   name: b\n"),
        Arguments.of(
            "\ufeff# 😀\r\ncases:\r\n  - name: a\r\n    # on a\r\n\r\n# limits\r\ntitle: x\r\n",
            "\ufeff# 😀\r\ncases:\r\n  - name: a\r\n    # on a\r\n  - name: b\r\n\r\n# limits\r\ntitle: x\r\n"),
        Arguments.of(
            "cases:\n  - name: a\n    note: |\n      - x\n      # y\ntitle: x\n",
            "cases:\n  - name: a\n    note: |\n      - x\n      # y\n  - name: b\ntitle: x\n"),
        Arguments.of(
            "cases:\n  - name: a\n    note:\ntitle: x\n",
            "cases:\n  - name: a\n    note:\n  - name: b\ntitle: x\n"));
  }

  @ParameterizedTest
  @MethodSource("indexes")
  void onlyInserts(String before, String after) {
    assertThat(appended(before, Map.of("name", "b"))).isEqualTo(after);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "no",
        "007",
        "null",
        "a: b # c",
        "x, y]",
        "\"q\" \\",
        "two\nlines",
        "\u001b[1m\u0085",
        "*a",
        "钥匙 😀"
      })
  void aNoteStaysText(String note) {
    Map<String, String> entry = new TreeMap<>(Map.of("name", "b", "note", note));
    for (String index : List.of("cases:\n", "cases: []\n")) {
      YamlNode read = Yaml.parse(folder, appended(index, entry));
      assertThat(read.get("cases").items().get(0).get("note").text()).isEqualTo(note);
    }
  }

  private String appended(String index, Map<String, String> entry) {
    Path file = folder.resolve("cases.yaml");
    AtomicFile.write(file, index);
    return new String(CasesYamlEditor.append(file, entry), UTF_8);
  }
}
