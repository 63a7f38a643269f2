package judge.engine.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import judge.engine.spec.generate.SpecRecipe;
import judge.model.spec.Spec;
import judge.support.files.BadInputException;
import judge.support.files.TextFiles;
import judge.support.text.ShellWords;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReleasedRecipesTest {
  @Test
  void eachKeepsItsBytes() throws NoSuchAlgorithmException {
    List<String> changed = new ArrayList<>();
    String spec = "";
    int recipes = 0;
    for (String line : TextFiles.resource("/judge/spec/released-recipes.txt").lines().toList()) {
      if (!line.startsWith(" ")) {
        spec = line;
        continue;
      }
      List<String> words = ShellWords.split(line);
      changed.addAll(
          checksum(words.subList(1, words.size()), spec).equals(words.get(0))
              ? List.of()
              : List.of(spec + line));
      recipes++;
    }
    assertThat(changed).isEmpty();
    assertThat(recipes).isGreaterThan(400);
  }

  private static String checksum(List<String> recipe, String spec) throws NoSuchAlgorithmException {
    byte[] input = new SpecRecipe(recipe, new Spec("s", spec, null)).generate().input();
    return HexFormat.of()
        .formatHex(MessageDigest.getInstance("SHA-256").digest(input))
        .substring(0, 12);
  }

  /**
   * Each line has a spec, what version 1 made of it, the mend that is offered, and the spec with
   * that mend.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      textBlock =
          """
      n; a[n]; 1≤n≤2⋅105 @ e9de3da53897 @ 1 <= n <= 2*105 @ n; a[n]; 1 <= n <= 2*105
      n; a[n]; 1≤n≤80; 1≤ai≤n @ 69a4f9f41758 @ add 'ai is hidden' @ n; a[n]; 1≤n≤80; 1≤ai≤n; ai is hidden
      t tests {a b}; a, b is distinct @ 160a9abb9d7c @ all(a) is distinct; all(b) is distinct @ t tests {a b}; all(a) is distinct; all(b) is distinct
      n; s; |s| = n; s in {0, 1} @ ad0fadf63cc7 @ abs(s) for |s| @ n; s; abs(s) = n; s in {0, 1}
      n; s; |s| <= n; s in {a, b} @ 1a7706c33009 @ abs(s) for |s| @ n; s; abs(s) <= n; s in {a, b}
      n; n in [1..100] @ 458d881fdfc3 @ [1\\.0] @ n; n in [1\\.0]
      s; s in ['a'-'z'] @ 0fb09ce0d3a2 @ [\\'a\\-z] @ s; s in [\\'a\\-z]
      n; a[n]; sum a % 2 = 0 @ aae64afd1cd7 @ sum (a % 2) @ n; a[n]; sum (a % 2) = 0
      n m; n times {a[m]}; a is sorted @ e1b9ad08c7f2 @ all(a) @ n m; n times {a[m]}; all(a) is sorted
      n; n times {2 times {u v}}; (u, v) is distinct @ 78459099c189 @ all((u, v)) @ n; n times {2 times {u v}}; all((u, v)) is distinct
      n m; m times {u v}; 2≤n≤20; 1≤u≠v≤n @ 7bb91df81c65 @ 1 <= u; u != v; v <= n @ n m; m times {u v}; 2≤n≤20; 1 <= u; u != v; v <= n
          n; a[n]; b[n]; a != b @ abedf5cb1b8b @ write a_i != b_i @ n; a[n]; b[n]; a_i != b_i
          t tests {n m}; sum n, m <= 500 @ a83fc806f9bc @ a constraint of its own @ t tests {n m}; sum n <= 500; m <= 500
          n; n times {a[n]}; sum a_i <= 90000 @ 7482214338dc @ leave out the subscript @ n; n times {a[n]}; sum a <= 90000
          n k; a[n]; k < n/2 @ 35bdfbe96d2b @ floor( @ n k; a[n]; k < floor(n/2)
      n; n times {a[n]}; a_{i,i} = 7 @ 737aaca3ba12 @ leave out the subscripts @ n; n times {a[n]}; a = 7
      """)
  void oneWhoseSpecWasMisreadIsRefusedWithTheSpellingThatKeepsItsBytes(
      String misread, String sum, String mend, String mended) throws NoSuchAlgorithmException {
    List<String> recipe = List.of("5", "100+");
    assertThatThrownBy(() -> checksum(recipe, misread))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(mend);
    assertThat(checksum(recipe, mended)).isEqualTo(sum);
  }

  @Test
  void theWordReachAsksForTheBounds() {
    Spec spec =
        new Spec("s", "n; a[n]; 1 <= n <= 1e4; 1 <= a_i <= 1e9; a is sorted; sum a <= 1e9", null);
    assertThat(new SpecRecipe(List.of("1", "100", "reach"), spec).generate().description())
        .startsWith("n = 10000");
    assertThat(new SpecRecipe(List.of("1", "100"), spec).generate().description())
        .doesNotStartWith("n = 10000");
  }
}
