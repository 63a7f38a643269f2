package judge.engine.process.windows;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CommandLinesTest {
  @Test
  void linesAreSplitAsTheCRuntimeSplitsThem() {
    assertThat(CommandLines.split("\"a b c\" d  e")).containsExactly("a b c", "d", "e");
    assertThat(CommandLines.split("a\\\\\\b d\"e f\"g h"))
        .containsExactly("a\\\\\\b", "de fg", "h");
    assertThat(CommandLines.split("a\\\\\\\"b c")).containsExactly("a\\\"b", "c");
    assertThat(CommandLines.split("a\\\\\\\\\"b c\" d")).containsExactly("a\\\\b c", "d");
    assertThat(CommandLines.split("\"a\"\"b c\" \"\"")).containsExactly("a\"b c", "");
  }

  @Test
  void anyWordsSurviveJoiningAndSplitting() {
    Random random = new Random(1);
    for (int round = 0; round < 2000; round++) {
      List<String> words = new ArrayList<>(List.of("a.exe"));
      for (int i = 0; i < 3; i++) {
        StringBuilder word = new StringBuilder();
        random.ints(random.nextInt(6), 0, 6).forEach(at -> word.append("a \t\\\"*".charAt(at)));
        words.add(word.toString());
      }
      assertThat(CommandLines.split(CommandLines.join(words, Map.of()))).isEqualTo(words);
    }
  }

  @Test
  void aBatchFilesArgumentsAreNotReadAsCommands() {
    assertThat(CommandLines.join(List.of("C:\\k.bat", "a&b", "%PATH%", "-d"), Map.of()))
        .endsWith("/s /c \"C:\\k.bat \"a&b\" \"%%cd:~,%PATH%%cd:~,%\" -d\"");
  }
}
