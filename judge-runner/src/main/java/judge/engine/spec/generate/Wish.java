package judge.engine.spec.generate;

/** Asks for the values of one slot. The generator grants each as far as the spec lets it. */
public interface Wish {
  /**
   * @param index how many values the slot has had in this input
   * @param low the least value that is possible here; likewise {@code high}
   */
  long value(long index, long low, long high);

  static Wish always(long value) {
    return (index, low, high) -> value;
  }

  /** These values, and then the same again. There must be one at least. */
  static Wish cycling(long[] values) {
    return (index, low, high) -> values[(int) (index % values.length)];
  }
}
