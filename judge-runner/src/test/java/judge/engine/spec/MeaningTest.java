package judge.engine.spec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.Random;
import java.util.stream.LongStream;
import judge.engine.spec.generate.Plan;
import judge.model.spec.Spec;
import judge.support.files.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A spec means what its statement says, or is refused with the mend. */
class MeaningTest {
  private static InputSpec spec(String text) {
    return InputSpec.of(new Spec("s", text, null));
  }

  private static byte[] bytes(String input) {
    return (input.replace('/', '\n') + "\n").getBytes(UTF_8);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      textBlock =
          """
      n; a[n]; 1\\leq a _ i\\leq n @ 2/2 1 @ 2/3 1
      n; a[n]; 1≤n≤80; 1≤ai≤n @ 2/2 1 @ 2/3 1
      n m; a[n][m]; 1≤n,m≤9; 1≤ai,j≤nm @ 1 2/2 1 @ 1 2/3 1
      n; n times {u v}; 1≤ui,vi≤n, ui≠vi @ 2/1 2/2 1 @ 2/1 2/2 2
      𝑛; 𝑎[𝑛]; 1≤𝑛≤10²; 1≤𝑎𝑖≤10⁹; a₁ = 1 @ 2/1 1000000000 @ 2/2 1
      t tests {a b c}; a, b, c is distinct @ 1/1 2 3 @ 1/1 2 1
      n; s; |s| = n; s in {0, 1} @ 3/010 @ 3/012
      n; n in [1..100] @ 57 @ 101
      n m; m in [1, n] @ 5 5 @ 5 6
      s; s in ['a'-'z'] @ hello @ a-z
      s; s in [a-z, A-Z] @ aZ @ a,Z
      n; a[n]; sum a % 2 = 0 @ 2/1 1 @ 2/1 2
      n; a[n]; sum a / n <= 2 @ 2/3 1 @ 2/3 2
      n k; 1 <= k < n/2 @ 5 2 @ 4 2
      n k; k >= n/2 @ 5 3 @ 5 2
      n k; k = ceil(n/2) @ 5 3 @ 5 2
      n m; a[n][m]; a is sorted @ 2 2/3 4/1 2 @ 2 2/1 2/4 3
      n m; a[n][m]; all(a) is sorted @ 2 2/1 2/3 4 @ 2 2/3 4/1 2
      n; a[n][n]; a_{i,j} = a_{j,i}; a_{i,i} = 0 @ 2/0 5/5 0 @ 2/0 5/4 0
      n; a[n][n]; a_{i,j} <= a_{j,i} + 1 @ 2/0 5/4 0 @ 2/0 6/4 0
      n; a[n]; b[n][n]; b_{i,j} <= a_j @ 2/1 9/1 9/1 9 @ 2/1 9/1 1/9 9
      n; p[n]; 0 <= p_i < i <= n @ 2/0 1 @ 2/0 2
      n; a[n]; a_i <= a_n @ 3/1 2 3 @ 3/4 2 3
      n; a[n]; k; 1 <= k <= n; a_k = 0 @ 3/1 0 3/2 @ 3/1 0 3/3
      n; p[n]; 1 <= p_i <= n; p_{p_i} = i @ 3/2 1 3 @ 3/2 3 1
      n; a[n]; a_i != a_j @ 3/1 2 3 @ 3/1 2 1
      n; n times {x y}; (x_i, y_i) != (x_j, y_j) @ 2/1 2/1 3 @ 2/1 2/1 2
      n; n times {l r}; 1 <= l <= r; r_i < l_{i+1} @ 2/1 2/3 3 @ 2/1 2/2 3
      a b c d; (a, b) != (c, d) @ 1 2 1 3 @ 1 2 1 2
      a b; gcd(a, b) = 1 and a is odd @ 3 4 @ 3 6
      n; n = -1 or n is prime @ -1 @ 9
      s; s in [0-9]; s_1 != "0" @ 100 @ 010
      s; s in [a-h1-8]; |s| = 2; s_1 in [a-h]; s_2 in [1-8] @ e4 @ ee
      s; s is brackets; s_2 = ")" @ ()() @ (())
      s; s in [a-z]; s is distinct @ abc @ aba
      s; p; s, p in [a-z]; p is rearranged s; s != p @ abb/bab @ abb/abb
      n m; n times {g}; x y; g in [.#]; |g| = m; 1 <= x <= n; 1 <= y <= m; g_{x,y} = "." @ 1 2/#./1 2 @ 1 2/#./1 1
      n; a[n]; b[n]; b is rearranged a @ 3/1 1 2/2 1 1 @ 3/1 1 2/2 2 1
      n; a[2n]; 1 <= a_i <= n; count(a, each) = 2 @ 2/1 2 2 1 @ 2/1 1 1 2
      n m p; a[n][m]; 1 <= a <= p; count(a, each) >= 1; count(a, p) = 1 @ 2 2 3/1 2/1 3 @ 2 2 3/1 1/1 3
      n; a[n]; b[n]; count(a_i != b_i) = 1 @ 2/1 2/1 3 @ 2/1 2/2 3
      n; a[n]; 1 <= a; 2 * a_i <= sum a @ 3/1 1 2 @ 3/3 1 1
      n; n times {s}; |s| = n; s in [.#]; count(s_i, "#") = 1 @ 2/#./.# @ 2/##/..
      n; a[n][n]; 0 <= a <= 9; max(a_i) = 9; sum a_i >= 9 @ 2/9 1/1 9 @ 2/9 1/1 1
      n; n = k*k; 2 <= k <= 10; k is prime @ 49 @ 36
      n; p[n]; 1 <= p <= n; p_i <= i; count(p, each) <= 2 @ 3/1 1 2 @ 3/1 1 1
      q; q times {one of {1 x | 2}}; count(2) >= 1 @ 2/1 5/2 @ 1/1 5
      t tests {n m}; sum of n <= 5; sum (n + m) <= 9 @ 2/2 2/3 2 @ 2/2 2/3 3
      """)
  void isReadAsAStatementMeansIt(String text, String legal, String illegal) {
    InputSpec spec = spec(text);
    assertThat(spec.whyInvalid(bytes(legal))).isEmpty();
    assertThat(spec.whyInvalid(bytes(illegal))).isPresent();
    for (int seed = 0; seed < 12; seed++) {
      assertThat(
              spec.whyInvalid(
                  spec.generate(Plan.random(spec.parts(), 1 + 9 * seed, seed), seed).input()))
          .isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      textBlock =
          """
      n; 1≤n≤2⋅105 @ Write 10^5, or keep the number with plain signs: 1 <= n <= 2*105
      n; −109 ≤ n @ 10^9
      n; 0≤n<230 @ 2^30
      n; 1≤n≤10100 @ 10^100
      n k; 1≤k≤10n @ 10^n
      n; a[n]; b[n]; a != b @ count(a_i != b_i) >= 1
      n; a[n]; a_i in [0-9] @ [0..9]
      x; x is real(6); 10−6 ≤ x @ 10^-6
      n; n <= 5.10^5 @ 5*10^
      n; a[n]; ai<ai+1 @ a_{i+1}
      n; a[n]; a1 = 1 @ a_1
      n; a[n]; 1 <= a_i <= k <= 10 @ 'k is hidden'
      n; a[n]; b[n]; a, b is distinct @ all(a, b)
      u v n; 1 <= u != v <= n @ 1 <= u, v <= n; u != v
      n; a[n]; a_i < a_j @ 'a is increasing'
      n; n times {one of {1 u v | 2 u}}; 1 <= u < v <= n @ either sign
      n; a[n]; a_0 = 1 @ start at 1
      n x; a[n]; 0 <= x < n; a_x = 1 @ a_{x+1}
      n; a[n]; 1 <= a_i <= 9 (2 <= i <= n) @ leave out the range of i
      n; s; |s| = n @ s in [a-z]
      s; s in [^#] @ list letters
      n; n in {1, 2, ..., 5} @ 1 <= x <= 5
      n x; x in {0, n} @ or x =
      t tests {n m}; sum n + m <= 9 @ sum (n + m)
      t tests {n m}; sum of n, m <= 9 @ sum n, sum m
      t tests {l r}; sum r - l <= 9 @ outside the sum
      t tests {s; p}; s, p in [ab]; sum of |s| + |p| <= 9 @ outside the sum
      n; a[2^n]; 1 ≤ ai ≤ 2n @ 2^n
      n; n times {s}; s in [01]; s_1 != "0" @ s_{i,1}
      n k; a[n]; 1 <= i <= k and a_i = 1 @ to spare some positions
      n; a[n]; 1 <= i <= n @ constrains nothing
      n; a[n]; n is distinct @ constrains nothing
      n; a[n]; a_i < a_i + 1 @ constrains nothing
      x y; (x, y) is distinct @ constrains nothing
      s; s in [a-z]; s_1 != "A" @ constrains nothing
      n; a[n]; a_{n+1} = 1 @ past the end
      """)
  void isRefusedWithTheMend(String text, String mend) {
    assertThatThrownBy(() -> spec(text))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(mend);
  }

  @Test
  void namesTheReadingWhereTwoRemain() {
    assertThat(spec("t tests {n; a[n]}; 1 <= t, n, a <= 9; sum a <= 20; sum n <= 9").assumptions())
        .singleElement()
        .asString()
        .contains("'sum a <= 20'", "within each sub-test");
  }

  @Test
  void largePrimesAreThoseOfTheLibrary() {
    InputSpec spec = spec("n; n is prime");
    LongStream.concat(
            new Random(1).longs(3000, 0, 1L << 32).map(number -> number >> number % 14),
            LongStream.of(25_326_001, 2_147_483_647, 2_097_169))
        .forEach(
            number ->
                assertThat(spec.whyInvalid(bytes("" + number)).isEmpty())
                    .as("%d", number)
                    .isEqualTo(BigInteger.valueOf(number).isProbablePrime(30)));
  }
}
