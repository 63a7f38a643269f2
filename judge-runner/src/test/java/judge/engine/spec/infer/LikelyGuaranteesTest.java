package judge.engine.spec.infer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import judge.engine.spec.InputSpec;
import judge.model.problem.Case;
import judge.model.problem.Problem;
import judge.model.spec.Spec;
import judge.support.files.AtomicFile;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LikelyGuaranteesTest {
  @TempDir Path folder;

  /** The last input is the one that is held against the others. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      textBlock =
          """
      n; a[n]; b[n]                                         @ 2/1 2/2 1,3/5 5 4/4 5 5,2/1 2/1 1  @ b is rearranged a
      n; a[n]; b[n]                                         @ 2/1 2/2 1,3/5 5 4/4 5 6,2/1 2/1 1  @
      n; a[n]; b[n]                                         @ 2/1 2/2 1,2/1 2/1 1                @
      n k; a[n]; 1 <= a_i <= k                              @ 3 2/1 2 1,2 2/2 1,2 3/3 3          @ count(a, each) >= 1; count(a_i = k) = 1
      n; n-1 times {u v}; 1 <= u, v <= n                    @ 2/1 2,3/1 2/3 1,3/1 2/2 1          @ (u, v) is tree
      n; a[n] @ 6/1 1 2 3 5 8,6/2 3 4 4 5 9,2/2 1 @ a is sorted
      n; a[n] @ 3/1 2 3,2/2 3,2/2 1 @
      s; s in [0-9]                                         @ 10,7,07                            @ s_1 != "0"
      n; x y; n times {s}; s in [.#]; 1 <= x, y <= n; |s| = n @ 1/1 1/.,2/1 2/#./##,1/1 1/#      @ s_{x,y} = "."
      n; n times {s}; s in [.#S]                            @ 1/S,2/#./.S,1/SS                   @ count(s, "S") = 1
      """)
  void namesWhatEveryStoredInputHasAndAnotherLacks(String text, String inputs, String unmet) {
    List<String> texts =
        Stream.of(inputs.split(",", -1)).map(input -> input.replace('/', '\n') + "\n").toList();
    Problem empty = Problem.builder(folder, folder).spec(new Spec("s", text, null)).build();
    List<Case> cases = new ArrayList<>();
    for (String input : texts.subList(0, texts.size() - 1)) {
      Path file = folder.resolve(cases.size() + ".in");
      AtomicFile.write(file, input);
      cases.add(new Case("" + cases.size(), file, null, "", empty.caseRules()));
    }
    LikelyGuarantees guarantees =
        new LikelyGuarantees(empty.withOnlyCases(cases), InputSpec.of(empty.spec()));
    assertThat(
            String.join("; ", guarantees.where(texts.get(texts.size() - 1).getBytes(UTF_8), false)))
        .isEqualTo(unmet == null ? "" : unmet);
  }
}
