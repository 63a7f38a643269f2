package judge.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import judge.support.text.ShellWords;
import judge.testing.Judged;
import judge.testing.UserFolder;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Packages as zips. */
class ZipArchiveIT {
  private static final String LINK = "-> ";

  @TempDir Path folder;

  /** A small package with more entries, given as names and contents in turn. */
  private static byte[] zip(String prefix, String... more) throws IOException {
    List<String> entries =
        new ArrayList<>(
            List.of(
                "problem.yaml",
                "limits: {time_limit: 5}",
                "data/secret/1.in",
                "1\n",
                "data/secret/1.ans",
                LINK + "1.in",
                "submissions/accepted/cat.sh",
                "cat"));
    entries.addAll(List.of(more));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipArchiveOutputStream out = new ZipArchiveOutputStream(bytes)) {
      for (int i = 0; i < entries.size(); i += 2) {
        ZipArchiveEntry entry = new ZipArchiveEntry(prefix + entries.get(i));
        entry.setUnixMode(entries.get(i + 1).startsWith(LINK) ? 0120777 : 0100644);
        out.putArchiveEntry(entry);
        out.write(entries.get(i + 1).replace(LINK, "").getBytes(UTF_8));
        out.closeArchiveEntry();
      }
    }
    return bytes.toByteArray();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "echo/"})
  void aZipIsJudgedAsItsFolderIs(String prefix) throws IOException {
    UserFolder user =
        new UserFolder(folder)
            .write("echo.zip", zip(prefix, "submissions/accepted/zero.sh", "echo 0"));
    Judged verified = Judged.by(user, "verify", "echo.zip");
    assertThat(List.of(verified.result().get("problem").asText(), verified.verdict()))
        .containsExactly("echo", "AC");
    String rerun = verified.outcome().out().split("rerun: ")[1].lines().findFirst().orElseThrow();
    assertThat(user.judge(ShellWords.split(rerun).stream().skip(1).toArray(String[]::new)).out())
        .contains("WA echo");
  }

  @ParameterizedTest
  @CsvSource({
    "../../../../escaped, text, the entry",
    "/escaped, text, the entry",
    "data/out, -> ../../.., the link",
    "data/secret/2.in, -> /dev/null, the link"
  })
  void nothingLeadsOutside(String name, String content, String what) throws IOException {
    UserFolder.Outcome run =
        new UserFolder(folder).write("p.zip", zip("", name, content)).judge("run", "p.zip");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("p.zip: " + what + " '" + name + "' leads outside");
  }

  @ParameterizedTest
  @CsvSource({"-2, more than the limit of 4096 MiB", "1, is damaged"})
  void aDeclaredSizeMustBeSmallAndTrue(int size, String message) throws IOException {
    byte[] zip = zip("");
    // The uncompressed size is 24 bytes into the first record of the central directory.
    ByteBuffer.wrap(zip)
        .order(ByteOrder.LITTLE_ENDIAN)
        .putInt(new String(zip, ISO_8859_1).indexOf("PK\1\2") + 24, size);
    UserFolder.Outcome run = new UserFolder(folder).write("p.zip", zip).judge("run", "p.zip");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message);
  }

  @Test
  void anErrorNamesTheZipAndNotWhereItWasUnpacked() throws IOException {
    UserFolder user =
        new UserFolder(folder)
            .write("p.zip", zip("", "data/secret/2.in", ""))
            .write("q.zip", "text");
    assertThat(user.judge("run", "p.zip").err())
        .startsWith("judge: p.zip/data/secret/2.in: has no answer");
    assertThat(user.judge("run", "q.zip").err()).startsWith("judge: q.zip: is not a zip");
  }
}
