package judge.engine.compile.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import judge.testing.UserFolder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Python2DetectorTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "if ok: print 'Ja' | true",
        "n = int(raw_input()) | true",
        "print (1) | false",
        "'''~print the sum~''' | false",
        "# print x | false",
        "xrange = range~xrange(3) | false",
        "#!/usr/bin/python3~print x | false"
      })
  void python2IsToldByWhatOnlyItAllows(String source, boolean old) {
    assertThat(
            Python2Detector.isPython2(
                new UserFolder(folder).write("a.py", source.replace('~', '\n')).path("a.py")))
        .isEqualTo(old);
  }
}
