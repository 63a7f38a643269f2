package judge.engine.check;

/**
 * Where an output first departs from the answer.
 *
 * @param layout whether the tokens are all right, and only the white space is not
 * @param gap where the white space before the differing tokens starts
 */
record Difference(boolean layout, Place place, Place gap) {

  /** A count of bytes into each stream. */
  record Place(long inAnswer, long inOutput) {}
}
