package judge.engine.spec.generate;

/** How the values of one name are chosen within their range. */
public enum ValuePattern {
  RANDOM("random"),
  LEAST("all least"),
  GREATEST("all greatest"),
  /** Of a size that shares a budget, its even share. */
  ROOT("all near the square root of their bound"),
  /** Of a size that shares a budget: the least with which the other sizes can still spend it. */
  FEWEST("all least"),
  SMALL("all small"),
  LARGE("all large"),
  EQUAL("all equal"),
  MOSTLY_EQUAL("mostly equal"),
  FEW("of few different values"),
  DISTINCT("all distinct"),
  ASCENDING("ascending"),
  DESCENDING("descending"),
  ALTERNATING("alternating"),
  PRIMES("all large primes"),
  POWERS("powers and their neighbours"),
  COMPOSITE("with many divisors"),
  CPP_COLLISIONS("colliding in C++'s unordered_map"),
  PYTHON_COLLISIONS("colliding in Python's dict");

  final String words;

  ValuePattern(String words) {
    this.words = words;
  }
}
