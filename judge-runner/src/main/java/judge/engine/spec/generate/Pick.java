package judge.engine.spec.generate;

/** What a plan decides for one part of an input: a pattern of values, or the shape of a graph. */
public sealed interface Pick permits Pick.Values, Pick.Wished, GraphShape {
  /** Values that follow no pattern with a name. */
  record Wished(Wish wish) implements Pick {
    @Override
    public ValuePattern pattern() {
      return ValuePattern.RANDOM;
    }
  }

  /**
   * @param option which letter, word or line is the one that values equal; -1 for any
   */
  record Values(ValuePattern pattern, int option) implements Pick {}

  static Pick of(ValuePattern pattern) {
    return new Values(pattern, -1);
  }

  /** How values are chosen one by one. */
  ValuePattern pattern();

  default int option() {
    return -1;
  }
}
