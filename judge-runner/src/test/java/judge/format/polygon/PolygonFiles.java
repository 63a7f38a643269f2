package judge.format.polygon;

import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import judge.format.ProblemFiles;

/** A small package whose programs are shell scripts. A test's answer is twice its number. */
final class PolygonFiles {
  static final String XML =
      """
      <?xml version="1.0" encoding="utf-8" standalone="no"?>
      <problem revision="3" short-name="double">
        <names><name language="russian" value="Dva"/><name language="english" value="Double"/></names>
        <judging input-file="" output-file="" run-count="1">
          <testset name="tests">
            <time-limit>1500</time-limit>
            <memory-limit>134217728</memory-limit>
            <test-count>4</test-count>
            <input-path-pattern>tests/%02d</input-path-pattern>
            <answer-path-pattern>tests/%02d.a</answer-path-pattern>
            <tests>
              <test group="0" method="manual" points="0.0" sample="true"/>
              <test cmd="gen 40 &quot;a b&quot;" group="large" method="generated" points="60.0"/>
              <test group="small" method="manual" points="15.0"/>
              <test cmd="gen 4" group="small" method="generated" points="25.0"/>
            </tests>
            <groups>
              <group name="0" points="0.0" points-policy="complete-group"/>
              <group name="large" points="60.0" points-policy="complete-group">
                <dependencies><dependency group="small"/></dependencies>
              </group>
              <group name="small" points-policy="each-test"/>
            </groups>
          </testset>
        </judging>
        <files>
          <resources><file path="files/testlib.h" type="h.g++"/></resources>
          <executables><executable><source path="files/gen.sh" type="sh"/></executable></executables>
        </files>
        <assets>
          <checker type="testlib">
            <source path="files/check.sh" type="sh"/>
            <testset>
              <input-path-pattern>files/c/%02d</input-path-pattern>
              <output-path-pattern>files/c/%02d.o</output-path-pattern>
              <answer-path-pattern>files/c/%02d.a</answer-path-pattern>
              <tests><test verdict="wrong-answer"/></tests>
            </testset>
          </checker>
          <validators>
            <validator>
              <source path="files/valid.sh" type="sh"/>
              <testset>
                <input-path-pattern>files/v/%02d</input-path-pattern>
                <tests><test group="small" testset="tests" verdict="invalid"/></tests>
              </testset>
            </validator>
          </validators>
          <solutions>
            <solution tag="main"><source path="solutions/main.sh" type="sh"/></solution>
            <solution tag="wrong-answer"><source path="solutions/square.sh" type="sh"/></solution>
            <solution tag="do-not-run"><source path="solutions/old.sh" type="sh"/></solution>
          </solutions>
        </assets>
      </problem>
      """;

  private PolygonFiles() {}

  static Map<String, String> files() {
    Map<String, String> files = new TreeMap<>();
    files.put("problem.xml", XML.replace("\n", "\r\n"));
    files.put("tests/01", "0\r\n");
    files.put("tests/01.a", "0\r\n");
    files.put("tests/03", "2\r\n");
    files.put("files/testlib.h", "");
    files.put("files/gen.sh", "echo $1");
    files.put("files/check.sh", "[ \"$(cat $2)\" = \"$(cat $3)\" ]");
    files.put(
        "files/valid.sh",
        "read n && [[ $n =~ ^[0-9]+$ ]] && ! read more && { [ \"$4\" != small ] || [ $n -lt 10 ]; }");
    files.put("files/c/01", "1\n");
    files.put("files/c/01.o", "3\n");
    files.put("files/c/01.a", "2\n");
    files.put("files/v/01", "10\n");
    files.put("solutions/main.sh", "read n; echo $((2 * n))");
    files.put("solutions/square.sh", "read n; echo $((n * n))");
    return files;
  }

  /** The package in the folder p. */
  static ProblemFiles in(Path folder) {
    ProblemFiles written = new ProblemFiles(folder);
    files().forEach((name, text) -> written.write("p/" + name, text));
    return written;
  }
}
