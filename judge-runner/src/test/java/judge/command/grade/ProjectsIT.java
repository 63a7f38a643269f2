package judge.command.grade;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import judge.testing.Hosts;
import judge.testing.Sums;
import judge.testing.UserFolder;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Work that is more than one plain source file, marked in the sandbox. */
class ProjectsIT {
  private static final String RIGHT = "print(sum(map(int, input().split())))\n";

  @TempDir Path folder;
  private UserFolder user;

  @BeforeEach
  void writeTheProblem() {
    Hosts.needsSandbox();
    UserFolder.needs("python3");
    user = new UserFolder(folder).addCase("sum/1", "1 2\n", "3\n");
  }

  private String grade(int status) {
    return Sums.expect(status, user, "grade sum --submissions class --time 10s").out();
  }

  @Test
  void aProgramFindsItsOwnFilesButNoClassmates() {
    String here = "import os, sys\nhere = os.path.dirname(__file__)\n";
    user.write(
            "class/ann/sum.py",
            here + "exec(open(os.path.join(here, 'data', 'code.txt')).read())\n")
        .write("class/ann/data/code.txt", RIGHT);
    user.write(
            "class/bob/src/sum.py",
            here + "sys.path.append(os.path.join(here, '..', 'lib'))\nimport util\n")
        .write("class/bob/lib/util.py", RIGHT);
    user.write(
        "class/cy/sum.py",
        here + "sys.path.append(os.path.join(here, '..', 'bob', 'lib'))\nimport util\n");
    user.write("class/dee/sum.py.txt", RIGHT)
        .write("class/eve/sum", "#!/usr/bin/env python3\n" + RIGHT);
    assertThat(grade(0))
        .containsPattern("ann +AC.*\n +bob +AC.*\n +cy +RTE.*\n +dee +AC.*\n +eve +AC");
  }

  @Test
  void aCProjectIsBuiltWithItsUnitsAndHeaders() {
    UserFolder.needs("gcc");
    String main =
        "#include <stdio.h>\n#include \"add.h\"\nint main(void) { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\\n\", add(a, b)); }\n";
    for (String student : List.of("class/ann/", "class/bob/")) {
      user.write(student + "include/add.h", "int add(int, int);\n")
          .write(student + "src/main.c", main)
          .write(student + "tests/test_add.c", "int main(void) { return 0; }\n");
    }
    user.write("class/ann/src/add.c", "int add(int a, int b) { return a + b; }\n")
        .write(
            "class/bob/src/add.c",
            "int error(void) { return 1; }\nint add(int a, int b) { int error = a +; }\n");
    assertThat(grade(0))
        .containsPattern("ann +AC.*\n +bob +CE")
        .contains("CE in bob/src/main.c: src/add.c:2:");
  }

  @Test
  void aClassIsStartedByItsDriverEvenIfThatIsNamedAsATest() {
    user.write(
            "class/ann/Sum.java", "class Sum { static int of(int a, int b) { return a + b; } }\n")
        .write(
            "class/ann/SumTest.java",
            "public class SumTest { public static void main(String[] words) { var in = new java.util.Scanner(System.in); System.out.println(Sum.of(in.nextInt(), in.nextInt())); } }\n");
    assertThat(grade(0)).containsPattern("ann +AC");
  }

  @Test
  void aVirtualEnvironmentCountsTowardsNoLimitButHeadersDo() throws IOException {
    Files.createDirectories(user.path("class"));
    try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(user.path("class/ann.zip"))) {
      for (int i = 0; i <= StudentArchive.MAX_ENTRIES + 2; i++) {
        ZipArchiveEntry entry =
            new ZipArchiveEntry(
                i == 0
                    ? "sum.py"
                    : i == 1 ? "env/bin/python3" : "env/lib/site-packages/m" + i + ".py");
        entry.setUnixMode(i == 1 ? 0120777 : 0100644);
        zip.putArchiveEntry(entry);
        zip.write((i == 1 ? "/usr/bin/python3" : RIGHT).getBytes(UTF_8));
        zip.closeArchiveEntry();
      }
    }
    try (TarArchiveOutputStream tar =
        new TarArchiveOutputStream(
            new GZIPOutputStream(Files.newOutputStream(user.path("class/bob.tgz"))))) {
      for (int i = 0; i < 70; i++) {
        TarArchiveEntry entry = new TarArchiveEntry("f" + i);
        entry.addPaxHeader("comment", "x".repeat(1 << 20));
        tar.putArchiveEntry(entry);
        tar.closeArchiveEntry();
      }
    }
    assertThat(grade(2))
        .containsPattern("ann +AC.*\n +bob +unreadable")
        .contains("the limit of 64 MiB");
  }
}
