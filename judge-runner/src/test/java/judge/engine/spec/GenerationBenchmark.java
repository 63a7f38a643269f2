package judge.engine.spec;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import judge.engine.spec.generate.Plan;
import judge.model.spec.Spec;

/** Times the generating of a million values of each kind, against a plain list in the same run. */
final class GenerationBenchmark {
  private static final int ROUNDS = 5;
  private static final String LIST = "n; a[n]; 1 <= n <= 1e6; 1 <= a_i <= 1e9";
  private static final String EDGES =
      "n m; m times {u v}; 1 <= n <= 2e5; 1 <= m <= 5e5; 1 <= u, v <= n; (u, v) is ";

  private static final List<String> SPECS =
      List.of(
          LIST,
          LIST + "; a is sorted",
          LIST + "; a is distinct",
          LIST + "; a is increasing; sum a <= 1e13",
          LIST + "; a is even",
          LIST + "; a is prime",
          LIST + "; a is prime; a <= 1e6",
          LIST + "; sum a <= 1e12",
          LIST + "; a_1 = 1; a_n != 1",
          LIST + "; a_i != a_{i+1}",
          LIST + "; a_i <= i",
          "n; a[n]; 1 <= n <= 1e6; a is permutation",
          "n; a[2n]; 1 <= n <= 5e5; 1 <= a_i <= n; count(a, each) = 2",
          "n; a[n]; b[n]; 1 <= n <= 5e5; 1 <= a_i <= 1e9; b is rearranged a",
          "n; a[n]; b[n]; 1 <= n <= 5e5; 1 <= a_i < b_i <= 1e9",
          "n; a[n][n]; 1 <= n <= 1000; 1 <= a <= 1e9",
          "n; a[n]; 1 <= n <= 1e6; a is real(6); 0 <= a <= 1000",
          "n; n times {l r}; 1 <= n <= 5e5; 1 <= l <= r <= n",
          "n; n times {x y}; 1 <= n <= 5e5; 1 <= x, y <= 1e9; (x, y) is distinct",
          "n; n times {one of {1 p x | 2 l r}}; 1 <= n <= 333333; 1 <= p, x <= n; 1 <= l <= r <= n",
          "n; n times {s}; 1 <= n <= 1e6; s in [a-z]; 1 <= |s| <= 8",
          "n; n times {s}; 1 <= n <= 1000; s in [.#]; |s| = n; s_{1,1} = \".\"; s_{n,n} = \".\"",
          "t tests {n; a[n]}; 1 <= t <= 1e4; 1 <= n <= 100; 1 <= a_i <= 1e9",
          "n; n-1 times {u v}; 1 <= n <= 5e5; (u, v) is tree",
          EDGES + "simple, connected",
          EDGES + "acyclic");

  private GenerationBenchmark() {}

  public static void main(String[] args) {
    long[] best = new long[SPECS.size()];
    Arrays.fill(best, Long.MAX_VALUE);
    for (int round = 0; round < ROUNDS; round++) {
      for (int i = 0; i < best.length; i++) {
        InputSpec spec = InputSpec.of(new Spec("spec", SPECS.get(i), null));
        long start = System.nanoTime();
        spec.generate(Plan.largest(spec.parts(), Plan.FULL_SIZE), round);
        best[i] = Math.min(best[i], System.nanoTime() - start);
      }
    }
    for (int i = 0; i < best.length; i++) {
      System.out.printf(
          Locale.ROOT,
          "%5.2f %5d ms  %s%n",
          (double) best[i] / best[0],
          best[i] / 1_000_000,
          SPECS.get(i));
    }
  }
}
