package judge.engine.spec.infer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DraftsTest {
  /**
   * Samples are parted by ampersands, an input from its answer by an arrow, and lines by slashes.
   */
  private static String draft(String samples) {
    return Drafts.of(
            Stream.of(samples.replace('/', '\n').split(" & "))
                .map(sample -> sample.split(" > "))
                .map(both -> new Drafts.Sample((both[0] + "\n").getBytes(UTF_8), both[1]))
                .toList())
        .orElseThrow()
        .replaceAll("\\{\n +", "{")
        .replace("\n}", "}")
        .replaceAll("\n *", "; ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      textBlock =
          """
      3/3/110/4/1011/1/1 > 2/0/1 @ t; t tests {n; s}; s in [01]; |s| = n
      2/2/ab/5/hello > 1/2 @ t; t tests {n; s}; s in [a-z]; |s| = n
      3/4 8 6/2/1 2/2 3 > 12/14 @ n; a[n]; m; m times {u v}
      3/4 8 6/2/10/25 > 1/3 @ n; a[n]; m; m times {u}
      1 10/20 30/7 9/5 50 > 4/5/6/7 @ tests until end {n m}
      4 3/5 1 7 3/2/9/4 > 1/2/3 @ n m; a[n]; m times {u}
      2/3/5 6 7/1 2/2 3/4/1 1 1 9/1 2/1 3/1 4 > 1/2 @ t; t tests {n; a[n]; n-1 times {u v}}
      4 2/5 1 7 7/1 4/2 2 > 20/1 @ n m; a[n]; m times {u v}
      2/3/9 9 9/1/1 2/2/7 8/2/1 1/2 2 > 18/7/8 @ t; t tests {n; a[n]; m; m times {u v}}
      4/red/tan/red/red > new/new/1/2 @ n; n times {s}; s in
      3/5 6/7 8/9 9 > 44 @ n; n times {u v}
      3/1/3/1 2/1 3/2/2 1 > 0/2/1 @ t; t tests {n; n-1 times {u v}}
      4/1 5 6/2 5/1 7 7/2 7 > 6/7 @ n; n times {one of {1 u v | 2 w}}
      2 3/101/110 > 4 & 1 4/1110 > 3 @ n m; n times {s}; s in [01]; |s| = m
      7/30/12 > 1 & 25/4/9 > 2 @ n; m; k
      """)
  void prefersTheLayoutsThatStatementsHave(String samples, String start) {
    assertThat(draft(samples)).startsWith(start);
  }

  @Test
  void showsBothWhereTwoFit() {
    assertThat(draft("3 3/1 2/2 3/1 3 > 1")).contains("also fit", "m times {u v}", "n times {u v}");
    assertThat(draft("3/10/25/7 > 1/0/1")).contains("also fit", "t tests {n}", "n times {u}");
    assertThat(draft("4/9 8 7 6 > 1 & 2/50 60 > 2")).doesNotContain("also fit");
  }
}
