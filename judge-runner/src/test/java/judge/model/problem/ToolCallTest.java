package judge.model.problem;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ToolCallTest {
  @Test
  void aSeedIsNoDataFileEvenWhereAFolderHasItsName(@TempDir Path folder) throws IOException {
    Files.createDirectory(folder.resolve("1"));
    Path words = Files.createFile(folder.resolve("words.txt"));
    ToolCall call = new ToolCall(folder.resolve("gen.py"), List.of("1", "--from=words.txt"));
    assertThat(call.dataFiles(folder)).containsOnly(Map.entry("words.txt", words));
  }
}
