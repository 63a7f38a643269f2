package judge.engine.spec;

/** How the values of one name are chosen within their range. */
public enum ValuePattern {
  RANDOM("random", "random"),
  LEAST("all least", "a star"),
  GREATEST("all greatest", "a path"),
  /** The middle of a budget that two factors share. */
  ROOT("all near the square root of their bound", "a binary tree"),
  SMALL("all small", "shallow"),
  LARGE("all large", "deep"),
  EQUAL("all equal", "a broom"),
  MOSTLY_EQUAL("mostly equal", "a caterpillar"),
  FEW("of few different values", ""),
  DISTINCT("all distinct", ""),
  ASCENDING("ascending", ""),
  DESCENDING("descending", ""),
  ALTERNATING("alternating", ""),
  PRIMES("all large primes", ""),
  POWERS("powers and their neighbours", ""),
  COMPOSITE("with many divisors", ""),
  CPP_COLLISIONS("colliding in C++'s unordered_map", ""),
  PYTHON_COLLISIONS("colliding in Python's dict", "");

  final String ofValues;
  final String ofGraph;

  ValuePattern(String ofValues, String ofGraph) {
    this.ofValues = ofValues;
    this.ofGraph = ofGraph;
  }

  public boolean shapesGraphs() {
    return !ofGraph.isEmpty();
  }
}
