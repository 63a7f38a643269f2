package judge.engine.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;

class DistinctCounterTest {
  private static DistinctCounter count(int inputs, int distinct) {
    DistinctCounter counter = new DistinctCounter();
    for (int i = 0; i < inputs; i++) {
      counter.add(DistinctCounter.hash(Integer.toString(i % distinct).getBytes(UTF_8)));
    }
    return counter;
  }

  @Test
  void isExactWhileItCanRememberEveryInput() {
    DistinctCounter counter = count(50_000, 12_345);

    assertThat(counter.isExact()).isTrue();
    assertThat(counter.count()).isEqualTo(12_345);
  }

  @Test
  void estimatesCloselyPastThat() {
    DistinctCounter counter = count(1_000_000, 700_000);

    assertThat(counter.isExact()).isFalse();
    assertThat(counter.count()).isCloseTo(700_000, withinPercentage(1));
  }
}
