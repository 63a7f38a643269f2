package judge.engine.spec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import judge.engine.spec.read.ReachedBounds;
import judge.model.spec.Spec;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReachedBoundsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      textBlock =
          """
      n; a[n]; 1 <= n <= 3; 0 <= a_i < 9          @ 1|0|,3|8 1 1|  @
      n; a[n]; 1 <= n <= 3; 0 <= a_i < 9          @ 2|1 7|         @ n = 1 (the least is 2), n = 3 (the greatest is 2), a = 0 (the least is 1), a = 8 (the greatest is 7)
      n; u v; 2 <= n <= 3; 1 <= u, v <= n; v = u + 1 @ 2|1 2|,3|2 3| @
      q; q times {one of {1 x | 2 y}}; q = 1; 1 <= x, y <= 2; count("1") = 0 @ 1|2 1| @ y = 2 (the greatest is 1)
      n; a[n]; 2 <= n <= 5000; 1 <= a_i <= 1e9; a is distinct @ 2|1 2| @ n = 5000 (the greatest is 2), a = 1000000000 (the greatest is 2)
      n; a[n]; 1 <= n <= 9; 1 <= a_i <= 99; sum a <= 500 @ 1|99|,9|1 1 1 1 1 1 1 1 1| @ the sum = 500 of 'sum a <= 500' (the greatest is 99)
      n k; 1 <= k <= n <= 5                       @ 5 1|           @ k = n
      n l r; 1 <= l < r <= n <= 5                 @ 5 1 5|         @ l + 1 = r
      n; 1 <= n <= 1000; n <= 10                  @ 1|,9|          @ n = 10 (the greatest is 9)
      n; 1 <= n <= 9; n is even                   @ 4|             @ n = 2 (the least is 4), n = 8 (the greatest is 4)
      s; s in [ab]; 2 <= |s| <= 4                 @ ab|            @ |s| = 4 (the greatest is 2)
      n m; 1 <= n, m <= 6; n*m <= 6               @ 1 5|,5 1|      @ n = 6 (the greatest is 5), m = 6 (the greatest is 5), n * m = 6 (the greatest is 5)
      x; x is real(2); 0 <= x <= 1                @ 0|,0.5|        @ x = 1.00 (the greatest is 0.50)
      n; a[n]; 1 <= n <= 2; |a_i| <= 7            @ 1|7|,2|0 -6|   @ a = -7 (the least is -6)
      t tests {n}; 1 <= t <= 2; 1 <= n <= 5; sum n <= 8 @ 1|5|,2|1|1| @ the sum = 8 of 'sum n <= 8' (the greatest is 5)
      """)
  void namesEachBoundThatCouldBeReachedAndIsNot(String text, String inputs, String missed) {
    InputSpec spec = InputSpec.of(new Spec("s", text, null));
    ReachedBounds reached = new ReachedBounds(spec.rules(), spec.impliedRules());
    for (String input : inputs.split(",", -1)) {
      assertThat(spec.walk(input.replace('|', '\n').getBytes(UTF_8), reached)).isTrue();
    }
    assertThat(String.join(", ", MissedBounds.of(spec, reached)))
        .isEqualTo(missed == null ? "" : missed);
  }
}
