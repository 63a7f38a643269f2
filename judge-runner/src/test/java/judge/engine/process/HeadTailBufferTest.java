package judge.engine.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class HeadTailBufferTest {
  @Property(tries = 60, seed = "6")
  void keepsTheFirstAndLast32KiBOfAnyStream(@ForAll Random random) {
    HeadTailBuffer clip = new HeadTailBuffer();
    StringBuilder all = new StringBuilder();
    for (int writes = random.nextInt(8); writes > 0; writes--) {
      String piece =
          random
              .ints(random.nextInt(4) * 16384 + random.nextInt(2), 'a', 'z')
              .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
              .toString();
      clip.write(piece.getBytes(UTF_8), piece.length());
      all.append(piece);
    }
    assertThat(clip.text().replaceFirst("\n….*\n", ""))
        .isEqualTo(
            all.delete(
                    Math.min(all.length(), 32768),
                    Math.max(Math.min(all.length(), 32768), all.length() - 32768))
                .toString());
  }
}
