package judge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.testing.Hosts;
import judge.testing.UserFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The zip that {@code mvn package} makes, and the notices in its jar. */
class ReleaseIT {
  private static final String THIRD_PARTY = "META-INF/third-party/";

  @Test
  void theUnpackedZipJudgesBothSolversFromAReadOnlyFolder(@TempDir Path folder) {
    UserFolder.needs("unzip");
    Path zip =
        Folders.list(UserFolder.DIST.getParent()).stream()
            .filter(file -> FileNames.hasExtension(file, "zip"))
            .findFirst()
            .orElseThrow();
    // Root may write anywhere, so the judge runs as nobody.
    String asUser = Hosts.isRoot() ? "setpriv --reuid=65534 --regid=65534 --clear-groups" : "";
    UserFolder user =
        new UserFolder(folder)
            .env("XDG_CACHE_HOME", folder.resolve("cache").toString())
            .env("AS_USER", asUser);
    String script =
        """
        unzip -q "$1" && mv judge-* 'my judge' && mkdir -m 777 cache && chmod 755 . &&
        chmod -R a-w 'my judge' && cd 'my judge' && $AS_USER ./judge run --case sample &&
        cd .. && $AS_USER 'my judge/judge' run villa --case smallest && $AS_USER 'my judge/judge' --version
        """;
    UserFolder.Outcome outcome = user.command("sh", "-c", script, "sh", zip.toString());
    // Moving the cache ends the background work, which would write while the folder is deleted.
    user.command("sh", "-c", "mv cache old-cache; chmod -R u+w .");
    assertThat(outcome.status()).as("%s", outcome).isZero();
    assertThat(outcome.out()).contains("AC keytask", "AC villa", "smallest");
    UserFolder.Outcome commit =
        user.command(
            "sh",
            "-c",
            "git -C \"$1\" rev-parse --short=7 HEAD",
            "sh",
            UserFolder.CHECKOUT.toString());
    assertThat(outcome.out().lines().reduce((first, second) -> second).orElseThrow())
        .contains(commit.status() == 0 ? commit.out().strip() : "judge ");
    assertThat(
            Stream.of(
                "judge.cmd",
                "README.md",
                "docs/tutorial.md",
                "THIRD-PARTY-NOTICES.md",
                "third-party/jsoup"))
        .allSatisfy(name -> assertThat(user.path("my judge/" + name)).exists());
  }

  @Test
  void everyLibraryIsNamedInTheNoticesAndKeepsItsOwnLicenceFiles() throws IOException {
    try (ZipFile jar = new ZipFile(UserFolder.DIST.resolve("judge.jar").toFile())) {
      String notices = text(jar, "META-INF/THIRD-PARTY-NOTICES.md");
      List<String> artifacts =
          text(jar, THIRD_PARTY + "libraries.txt")
              .lines()
              .filter(line -> line.contains(":jar:"))
              .map(line -> line.split(":")[1])
              .toList();
      assertThat(artifacts)
          .contains("picocli")
          .allSatisfy(name -> assertThat(notices).contains("`" + name + "`"));
      assertThat(text(jar, THIRD_PARTY + "jna/META-INF/LICENSE")).contains("Java Native Access");
      assertThat(text(jar, THIRD_PARTY + "jackson-core/META-INF/NOTICE")).contains("Jackson");
      assertThat(text(jar, THIRD_PARTY + "commons-io/META-INF/LICENSE.txt"))
          .contains("Apache License");
    }
  }

  private static String text(ZipFile jar, String name) throws IOException {
    ZipEntry entry = jar.getEntry(name);
    assertThat(entry).as(name).isNotNull();
    return new String(jar.getInputStream(entry).readAllBytes(), UTF_8);
  }
}
