package judge.command.stress;

/** The seed and size of one generated input. */
record GeneratorArguments(long seed, int size) {
  private static final int CYCLE = 100;

  /**
   * Those of the input with this index in a search. Sizes climb from 1 to the largest by a constant
   * factor and then start again, so half of all inputs are at most the square root of the largest.
   */
  static GeneratorArguments at(long index, long firstSeed, int maxSize) {
    double climbed = (index % CYCLE) / (CYCLE - 1.0);
    return new GeneratorArguments(
        firstSeed + index, (int) Math.round(StrictMath.pow(maxSize, climbed)));
  }
}
