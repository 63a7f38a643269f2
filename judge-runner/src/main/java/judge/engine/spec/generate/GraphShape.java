package judge.engine.spec.generate;

import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** The tree from which a graph's first edges come. The likeliest to hurt is first. */
public enum GraphShape implements Pick {
  PATH("a path", ValuePattern.GREATEST),
  STAR("a star", ValuePattern.LEAST),
  DEEP("deep", ValuePattern.LARGE),
  BINARY("a binary tree", ValuePattern.ROOT),
  BROOM("a broom", ValuePattern.EQUAL),
  CATERPILLAR("a caterpillar", ValuePattern.MOSTLY_EQUAL),
  SHALLOW("shallow", ValuePattern.SMALL),
  RANDOM("random", ValuePattern.RANDOM);

  final String words;
  private final ValuePattern pattern;

  GraphShape(String words, ValuePattern pattern) {
    this.words = words;
    this.pattern = pattern;
  }

  /** The shape whose parents follow a pattern, as each is the greatest that it can be in a path. */
  static Optional<GraphShape> like(ValuePattern pattern) {
    return Stream.of(values()).filter(shape -> shape.pattern == pattern).findFirst();
  }

  @Override
  public ValuePattern pattern() {
    return pattern;
  }

  /** Vertices are numbered from 0, and a parent comes before its child. */
  long parent(long child, long vertices, SplittableRandom random) {
    return switch (this) {
      case STAR -> 0;
      case PATH -> child - 1;
      case BINARY -> (child - 1) / 2;
      case SHALLOW -> random.nextLong(Math.min(child, 3));
      case DEEP -> child - 1 - random.nextLong(Math.min(child, 3));
      case BROOM -> Math.min(child - 1, vertices / 2);
      case CATERPILLAR -> (child - 1) / 2 * 2;
      case RANDOM -> random.nextLong(child);
    };
  }
}
