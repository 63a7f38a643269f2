package judge.engine.spec;

import java.util.Arrays;

/** A queue of numbers that takes no object for each. */
final class LongQueue {
  private long[] values = new long[8];
  private int head;
  private int tail;

  boolean isEmpty() {
    return head == tail;
  }

  void add(long value) {
    if (isEmpty()) {
      clear();
    }
    if (tail == values.length) {
      values = Arrays.copyOf(values, 2 * tail);
    }
    values[tail++] = value;
  }

  long remove() {
    return values[head++];
  }

  void clear() {
    head = 0;
    tail = 0;
  }
}
