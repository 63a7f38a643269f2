package judge.engine.search;

/** The seed and size of one generated input. */
public record GeneratorArguments(long seed, int size) {
  private static final int CYCLE = 100;
  private static final int EARLY = 12;

  /**
   * Those of the input with this index in a search. Sizes climb from 1 to the largest by a constant
   * factor and then start again, so half of all inputs are at most the square root of the largest.
   * Three early ones leap ahead, so that a slow search meets the largest size too.
   */
  public static GeneratorArguments at(long index, long firstSeed, int maxSize) {
    if (index >= EARLY && index < EARLY + 3) {
      return new GeneratorArguments(firstSeed + index, Math.max(1, maxSize >> (EARLY + 2 - index)));
    }
    double climbed = (index % CYCLE) / (CYCLE - 1.0);
    return new GeneratorArguments(
        firstSeed + index, (int) Math.round(StrictMath.pow(maxSize, climbed)));
  }
}
