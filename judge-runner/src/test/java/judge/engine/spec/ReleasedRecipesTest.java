package judge.engine.spec;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import judge.model.spec.Spec;
import judge.support.files.TextFiles;
import judge.support.text.ShellWords;
import org.junit.jupiter.api.Test;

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
      List<String> recipe = words.subList(1, words.size());
      byte[] input =
          InputSpec.of(new Spec("s", spec, null))
              .generate(Plan.parse(recipe), Long.parseLong(recipe.get(0)))
              .input();
      String sum = HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(input));
      changed.addAll(sum.startsWith(words.get(0)) ? List.of() : List.of(spec + line));
      recipes++;
    }
    assertThat(changed).isEmpty();
    assertThat(recipes).isGreaterThan(400);
  }
}
