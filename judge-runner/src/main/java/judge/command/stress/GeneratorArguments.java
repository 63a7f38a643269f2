package judge.command.stress;

import java.util.List;

/** The generator's arguments for one input. */
record GeneratorArguments(long seed, int size) {
  private static final int CYCLE = 100;

  /**
   * The draw at a place in a run. Sizes climb from 1 to the largest by a constant factor and then
   * start again, so half of all inputs are at most the square root of the largest.
   */
  static GeneratorArguments at(long place, long firstSeed, int largest) {
    double climbed = (place % CYCLE) / (CYCLE - 1.0);
    return new GeneratorArguments(
        firstSeed + place, (int) Math.round(StrictMath.pow(largest, climbed)));
  }

  List<String> arguments() {
    return List.of(Long.toString(seed), Integer.toString(size));
  }

  @Override
  public String toString() {
    return "seed " + seed + ", size " + size;
  }
}
