package judge.support.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextTest {
  @ParameterizedTest
  @ValueSource(strings = {"2s", "2 s", "2000ms", "2.0 Seconds", " 2000 MS "})
  void aTimeIsReadHoweverItIsTyped(String text) {
    assertThat(Units.parseTime(text)).isEqualTo(Duration.ofSeconds(2));
  }

  @ParameterizedTest
  @ValueSource(strings = {"256MiB", "256MB", "256 mb", "256m", "262144 KB", "0.25GiB"})
  void aSizeIsReadHoweverItIsTyped(String text) {
    assertThat(Units.parseSize(text)).isEqualTo(256L << 20);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "2", "0s", "-1s", "1,5s", "1.2.3s", "s", "99999h"})
  void anUnclearTimeIsRefused(String text) {
    assertThatThrownBy(() -> Units.parseTime(text)).isInstanceOf(IllegalArgumentException.class);
  }

  @Property(seed = "5", tries = 500)
  void aSizeIsRoundedAsADecimalIs(@ForAll @IntRange(min = 1024, max = 4 << 20) int bytes) {
    boolean small = bytes < Units.MIB;
    assertThat(Units.size(bytes))
        .isEqualTo(
            Units.decimal((double) bytes / (small ? Units.KIB : Units.MIB), 1)
                + (small ? " KiB" : " MiB"));
  }

  @Property(seed = "4", tries = 200)
  void quotedWordsSplitBackIntoThemselves(@ForAll List<String> words) {
    assertThat(ShellWords.split(ShellWords.join(words))).isEqualTo(words);
  }

  @Test
  void onWindowsABackslashBelongsToThePath() {
    assertThat(
            ShellWords.split(
                "C:\\tools\\a.exe \"C:\\my files\\\" \"say \"\"hi\"\"\" \"\"",
                ShellWords.Shell.CMD))
        .containsExactly("C:\\tools\\a.exe", "C:\\my files\\", "say \"hi\"", "");
  }

  @Test
  void wordsAreQuotedForTheCommandPrompt() {
    assertThat(
            ShellWords.join(
                List.of("D:\\a.cpp", "it's", "star*", "a&b", "my dir\\", "say \"hi\"", "%PATH%"),
                ShellWords.Shell.CMD))
        .isEqualTo(
            "D:\\a.cpp \"it's\" \"star*\" \"a&b\" \"my dir\\\\\" \"say \"\"hi\"\"\" \"\"^%\"PATH\"^%\"\"");
  }

  @Property(seed = "5")
  void naturalOrderIsThatOfPaddedNumbers(@ForAll Random random) {
    Supplier<String> name =
        () ->
            random
                .ints(random.nextInt(6), 0, 5)
                .mapToObj(i -> "019a-".substring(i, i + 1))
                .collect(Collectors.joining());
    UnaryOperator<String> padded =
        text ->
            Pattern.compile("\\d+")
                .matcher(text)
                .replaceAll(digits -> "0".repeat(9 - digits.group().length()) + digits.group());
    String a = name.get();
    String b = name.get();
    assertThat(Integer.signum(new NaturalOrder().compare(a, b)))
        .as("%s, %s", a, b)
        .isEqualTo(
            Integer.signum(
                Comparator.comparing(padded)
                    .thenComparing(Comparator.naturalOrder())
                    .compare(a, b)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "s* | secret/1 | true",
        "secret | secret/1 | true",
        "1 | 10 | false",
        "[1-3]? | 25 | true",
        "[!1] | 1 | false",
        "{a,b}.x | b.x | true",
        "a.x | abx | false",
        "a[1] | a[1] | true"
      })
  void aGlobMatchesNamesAndTheirGroups(String glob, String name, boolean matches) {
    assertThat(new Glob(glob, true).matches(name)).isEqualTo(matches);
  }
}
