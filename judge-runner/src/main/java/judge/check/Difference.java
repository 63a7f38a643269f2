package judge.check;

/**
 * Where an output first departs from the answer, as a count of bytes into each.
 *
 * @param layout whether the tokens are all right, and only the white space is not
 */
record Difference(boolean layout, long inAnswer, long inOutput) {}
