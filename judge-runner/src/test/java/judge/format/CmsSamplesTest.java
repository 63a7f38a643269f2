package judge.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import judge.model.problem.Case;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CmsSamplesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    1   | #COPY: statement/input0.txt | false
    0,1 | seed                        | true
    all | seed                        | false
    all | #COPY: gen/secret.txt       | false
    all | #COPY: statement/input0.txt | true
    all | #STNAME: examples;seed      | true
    """)
  void aFirstSubtaskWorthNothingIsShownOnlyOnEvidence(
      String listed, String first, boolean sample, @TempDir Path folder) {
    ProblemFiles files =
        new ProblemFiles(folder)
            .touch("t/", "input/input0.txt input/input1.txt output/output0.txt output/output1.txt")
            .write(
                "t/task.yaml",
                "name: t\ntime_limit: 1\nmemory_limit: 64\npublic_testcases: '" + listed + "'\n")
            .write("t/gen/GEN", "#ST: 0\n" + first.replace(';', '\n') + "\n#ST: 100\nseed\n");
    assertThat(files.load("t").cases()).extracting(Case::isSample).containsExactly(sample, false);
  }
}
