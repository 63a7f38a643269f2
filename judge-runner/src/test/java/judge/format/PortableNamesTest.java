package judge.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import judge.model.problem.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Unpacking a zip as on Windows. */
class PortableNamesTest {
  @TempDir Path folder;

  private Path unpack(String entries, PortableNames names) {
    new ProblemFiles(folder).zip("p.zip", entries);
    return new Unpacker(StandardCharsets.UTF_8, name -> false)
        .unpack(folder.resolve("p.zip"), folder.resolve("p"), names);
  }

  @Test
  void casesKeepNamesThatTheirFilesCannotHave() {
    PortableNames names = new PortableNames(EnumSet.allOf(PortableNames.Limitation.class));
    Path unpacked =
        unpack(
            "A.in a.in a.ans A.ans con.in con.ans aux/1.in aux/1.ans x:y.in x:y.ans Main.java main.cpp",
            names);
    List<String> onDisk = List.copyOf(new FolderScan(unpacked, any -> false).files().keySet());
    assertThat(onDisk)
        .contains("Main.java", "main.cpp")
        .noneMatch(name -> name.matches("(con|aux)[./].*|.*:.*"));
    assertThat(onDisk.stream().map(name -> name.toLowerCase(Locale.ROOT))).doesNotHaveDuplicates();
    Problem problem = new ProblemFiles(folder).load("p");
    assertThat(ProblemFiles.pairs(problem.withRoot(names.restore(problem.root()))))
        .containsExactlyInAnyOrder(
            "A=A.in>A.ans",
            "a=a.in>a.ans",
            "con=con.in>con.ans",
            "aux/1=aux/1.in>aux/1.ans",
            "x:y=x:y.in>x:y.ans");
  }

  @Test
  void twoEntriesWithOneNameAreRefused() {
    assertThatThrownBy(() -> unpack("a/1.in a\\1.in", new PortableNames(Set.of())))
        .hasMessageContaining("two entries unpack to the name 'a/1.in'");
  }
}
