package judge.engine.spec;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import judge.engine.spec.generate.Generated;
import judge.engine.spec.generate.Plan;
import judge.model.spec.Spec;
import judge.support.files.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class InputSpecTest {
  private static InputSpec spec(String text) {
    return InputSpec.of(new Spec("s", text, null));
  }

  private static boolean validates(Statements.Statement statement, byte[] input) {
    try {
      Statements.Lines lines = new Statements.Lines(input);
      statement.validator().accept(lines);
      return lines.left.isEmpty();
    } catch (AssertionError | RuntimeException e) {
      return false;
    }
  }

  @ParameterizedTest
  @MethodSource("judge.engine.spec.Statements#all")
  void everyGeneratedInputIsValidAndEveryEditThatTheValidatorRefusesBreaksTheSpec(
      Statements.Statement statement) {
    InputSpec spec = spec(statement.spec());
    Random random = new Random(1);
    Set<String> different = new HashSet<>();
    for (int seed = 0; seed < 150; seed++) {
      byte[] input =
          spec.generate(Plan.random(spec.parts(), seed % 3 == 0 ? 100 : 1 + seed % 40, seed), seed)
              .input();
      String text = new String(input, US_ASCII);
      assertThat(validates(statement, input)).as(text).isTrue();
      assertThat(spec.whyInvalid(("\ufeff" + text.replace("\n", " \r\n")).getBytes(UTF_8)))
          .as(text)
          .isEmpty();
      different.add(text);
      int at = random.nextInt(input.length);
      input[at] = input[at] > ' ' ? (byte) ('1' + random.nextInt(9)) : input[at];
      assertThat(
              validates(statement, input)
                  || spec.whyInvalid(input).isPresent()
                  || statement.spec().contains("is line"))
          .as(new String(input, US_ASCII))
          .isTrue();
    }
    assertThat(different).hasSizeGreaterThan(75);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      textBlock =
          """
      n; a[n]; 1 <= n <= 200,000; 1 <= a_i <= 9 ! n = 200000
      n; a[n]; n <= 10⁵; a is permutation ! n = 100000
      t; t tests {n; a[n]}; t <= 1e4; sum n <= 2e5 ! t = 1, n = 200000
          t tests {n; a[n]}; t <= 1e4; n <= 1000; sum n <= 2e5 ! t = 200, each n = 1000
          t tests {n q; a[n]; q times {x}}; t <= 1e4; sum (n + q) <= 2e4 ! t = 1, n = 10000, q = 10000
          s; p; s, p in [ab]; |s| + |p| <= 2000 ! |s| = 1000, |p| = 1000
          n m; n times {s}; m times {p}; s, p in [ab]; n, m <= 900; sum |s| + sum |p| <= 1800 ! n = 30, m = 30, each |s| = 30, each |p| = 30
          n m k; k times {x y}; n, m <= 1000; k <= 99; 1 <= x <= n; 1 <= y <= m; (x, y) ≠ (n, m) ! n = 1000, m = 1000
          t tests {n q; q times {x}}; t <= 99; 1 <= n; sum n <= 2e5; sum q <= 99; 1 <= x <= n ! t = 1, n = 200000, q = 99
          n; a[n]; n <= 1e4; 0 <= a <= 1e9; |a_i - a_{i+1}| <= 1; a_1 = 0; a_n = 0 ! n = 10000
          n q; q times {one of {1 p | 2 l r}}; n, q <= 1e4; 1 <= p <= n; 1 <= l <= r <= n; count("1") = 0 ! n = 10000, q = 10000
          n q; q times {one of {1 p | 2 l r}}; n, q <= 1e4; 1 <= p <= n; 1 <= l <= r <= n; count("2") = q ! n = 10000, q = 10000
          k n; a[n]; 1 <= n <= k <= 1e5 ! k = 100000, n = 100000
          n; a[n]; n <= 1e5; 1 <= a_i <= 1e9; a is sorted; sum a <= 1e9 ! n = 100000
          n; a[n]; n <= 1e5; 1 <= a_i <= 1e9; a is distinct; sum a <= 1e9 ! n = 44720
          s; s in [ab]; |s| <= 6e6 ! |s| = 6000000
          n m; n times {s}; s in [ab]; |s| = m; n*m <= 1e5; m <= 10 ! n = 10000, m = 10
          h w n; n times {x y}; h, w <= 99; n <= h*w; 1 <= x <= h; 1 <= y <= w; (x, y) is distinct ! h = 99, w = 99, n = 9801
          n; n times {s}; s in [01]; |s| = 8; n <= 999; s is distinct ! n = 256
          n; n times {l r}; n <= 1e4; 1 <= l <= r <= 1e9; r_i < l_{i+1} ! n = 10000
          n; n times {l r}; n <= 200; 1 <= l < r <= 1e9; l is sorted; all(l, r) is distinct ! n = 200
          n m; n <= 1e9; m <= n ! n = 1000000000
      n m; n times {s}; s in [.#]; |s| = m; n*m <= 10^6; n, m <= 10^6 ! n = 1000, m = 1000
      """)
  void theLargestSizeReachesTheBounds(String text, String description) {
    InputSpec spec = spec(text);
    Generated made = spec.generate(Plan.largest(spec.parts(), 100), 1);
    assertThat(made.description()).startsWith(description);
    assertThat(made.shortfall()).isNull();
    assertThat(spec.whyInvalid(made.input())).isEmpty();
  }

  @Test
  void boundsThatAreNotGivenAreAssumedAndNamedButBindNoStoredInput() {
    InputSpec spec = spec("tests until 0 {n; a[n]}; 1 <= n <= 5");
    assertThat(spec.assumptions())
        .containsExactly(
            "assumed, as the spec does not say: a >= 1; the number of tests <= 10; a <= 1000");
    assertThat(spec.whyInvalid(("1\n-5000\n".repeat(50) + "0\n").getBytes(US_ASCII))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      quoteCharacter = '`',
      textBlock =
          """
      n; a[n]; 1 <= a_i <= n ! 2/1 3 ! line 2: a_2 = 3, n = 2 breaks '1 <= a_i <= n' (s:1)
      n; a[n] ! 3/1 2 ! line 2: expected a, but found the end of the input
      n; a[n] ! 1//1/7 ! line 4: expected the end of the input, but found '7'
      n; a[n]; a is distinct ! 3/4 5 4 ! line 2: a_3 = 4 breaks 'a is distinct'
      n; n-1 times {u v}; (u, v) is tree ! 4/1 2/2 1/3 4 ! line 3: u = 2, v = 1 breaks
      n m; m times {u v}; 1 <= u, v <= n; (u, v) is acyclic ! 3 3/1 2/2 3/3 1 ! the edges have a cycle
      t; t tests {n}; sum n <= 5 ! 2/3/3 ! line 3: the sum = 6 breaks 'sum n <= 5'
      n; n = 2^k; 0 <= k <= 17 ! 12 ! line 1: n = 12 breaks
      s; s in [a-c] ! abd ! s has 'd' at place 3
      n ! 007 ! n = '007' is not an integer
      n; n times {x}; n <= 10^18 ! 1000000000000000000/1 ! expected x, but found the end
      """)
  void aBrokenInputIsNamedByItsLineAndValue(String text, String input, String why) {
    assertThat(
            InputSpec.of(new Spec("s", text, null))
                .whyInvalid(input.replace('/', '\n').getBytes(US_ASCII)))
        .get()
        .asString()
        .contains(why);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      quoteCharacter = '`',
      textBlock =
          """
      a[5]; 1 <= a_i <= 3; a is distinct ! s:1:22: no input can meet 'a is distinct'
      n; 5 <= n <= 3 ! s:1:4: no input can meet
      n; a[n; n <= 3 ! s:1:7: expected ']'
      n; 1 <= N <= 3 ! 'N' is not in the layout
      n; a[m] ! 'm' is not in the layout
      n; n times {x ! has no closing '}'
      n; n <= 10^30 ! within 2^63
      n k m; 1 <= k <= n, m <= 5 ! write two constraints
      x; x in [1-50] ! [1..100]
      n; n times {u v}; (u, v) is connected ! needs the range of its vertices
      1 <= n <= 5 ! has no layout
      """)
  void aSpecThatIsMalformedOrCannotBeMetIsRefusedWithItsPlace(String text, String why) {
    assertThatThrownBy(() -> spec(text).parts())
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(why);
  }

  @Test
  void aSpecPastItsLimitsIsRefused() {
    Map.of(
            "n; n <= " + "(".repeat(5000) + "1",
            "terms",
            "2 times {".repeat(20) + "x" + "}".repeat(20),
            "nested at most 8",
            "n;".repeat(9000),
            "16 KiB")
        .forEach((text, why) -> assertThatThrownBy(() -> spec(text)).hasMessageContaining(why));
  }

  @Test
  void aMangledSpecIsRefusedOrGivesInputsThatMeetIt() {
    Random random = new Random(3);
    List<String> specs = Statements.all().map(Statements.Statement::spec).toList();
    List<String> words =
        specs.stream().flatMap(text -> Stream.of(text.split("\\b| "))).distinct().toList();
    int understood = 0;
    for (int round = 0; round < 2500; round++) {
      List<String> parts =
          new ArrayList<>(List.of(specs.get(round % specs.size()).split("\\b|(?<= )")));
      for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
        parts.set(
            random.nextInt(parts.size()),
            random.nextBoolean() ? "" : words.get(random.nextInt(words.size())));
      }
      String text = String.join("", parts);
      try {
        InputSpec spec = spec(text);
        byte[] input = spec.generate(Plan.random(spec.parts(), 5, round), round).input();
        assertThat(spec.whyInvalid(input)).as(text).isEmpty();
        understood++;
      } catch (BadInputException e) {
        assertThat(e).as(text).hasMessageStartingWith("s:");
      } catch (RuntimeException e) {
        throw new AssertionError(text, e);
      }
    }
    assertThat(understood).isGreaterThan(200);
  }
}
