// The New Villa (UVa 321, POJ 1137): reach the bedroom without ever standing in the dark.
// Read cases/villa/solutions/BreadthFirst.java first: it is the plain form of this search.
//
// Idea: a state is (room, lights on), and every step flips some of its bits. Every step can also be
// undone, so the same breadth-first search runs from the hallway and from the bedroom, the smaller
// frontier first. They stop when they meet, or when one has no states left and so there is no plan.
//
// Any shortest plan is right, but a judge without a checker expects the one that a plain search
// finds. So this prints the first in the order: move to 1, switch 1, move to 2, switch 2, and so
// on.
//
// Cost: O(d + s + r^2 2^r) time for each villa, and under 1 MiB of memory however many there are.

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;

class Main {
  public static void main(String[] args) throws IOException {
    System.exit(run(System.in, System.out, System.err));
  }

  /** Answers every villa and returns the exit status. */
  static int run(InputStream in, PrintStream out, PrintStream err) throws IOException {
    Input input = new Input(in);
    Villa villa = new Villa();
    Planner planner = new Planner(villa);
    StringBuilder answers = new StringBuilder();
    int number = 1;
    try {
      while (input.hasNumber() && villa.read(input)) {
        describe(number++, planner.plan(), answers);
        if (answers.length() > 8192) {
          flush(answers, out);
        }
      }
    } catch (IOException e) {
      flush(answers, out);
      err.println("villa " + number + ": " + e.getMessage());
      return 1;
    }
    flush(answers, out);
    return 0;
  }

  private static void describe(int number, int[] plan, StringBuilder text) {
    text.append("Villa #").append(number);
    if (plan.length == 0) {
      text.append("\nThe problem cannot be solved.\n\n");
      return;
    }
    text.append("\nThe problem can be solved in ").append(plan.length - 1).append(" steps:\n");
    for (int i = 1; i < plan.length; i++) {
      describeStep(plan[i - 1], plan[i], text);
    }
    text.append('\n');
  }

  private static void describeStep(int from, int to, StringBuilder text) {
    if (Villa.room(from) != Villa.room(to)) {
      text.append("- Move to room ").append(Villa.room(to) + 1);
    } else {
      text.append(to > from ? "- Switch on light in room " : "- Switch off light in room ");
      text.append(Integer.numberOfTrailingZeros(from ^ to) + 1);
    }
    text.append(".\n");
  }

  private static void flush(StringBuilder answers, PrintStream out) throws IOException {
    byte[] bytes = answers.toString().getBytes("ISO-8859-1");
    out.write(bytes);
    out.flush();
    answers.setLength(0);
  }
}

/**
 * One villa at a time. Rooms count from 0. A state is an int with one bit for each light, and the
 * room's number above those.
 */
final class Villa {
  static final int MAX_ROOMS = 10;
  static final int STATES = MAX_ROOMS << MAX_ROOMS;
  private static final int[] NONE = new int[MAX_ROOMS];

  /** For each room, the bits of the state that each of its steps flips, in the plan's order. */
  final int[][] steps = new int[MAX_ROOMS][2 * MAX_ROOMS];

  final int[] stepCount = new int[MAX_ROOMS];
  int bedroom;

  // For each room, one bit for each room that it has a door to, or a switch for.
  private final int[] doors = new int[MAX_ROOMS];
  private final int[] switches = new int[MAX_ROOMS];

  static int room(int state) {
    return state >> MAX_ROOMS;
  }

  /** Is 1 if a set of rooms, or a state's lights, holds this room, and 0 if not. */
  static int bit(int set, int room) {
    return (set >> room) & 1;
  }

  /** The state of standing in a room with only its light on. */
  static int onlyOwnLightOn(int room) {
    return (room << MAX_ROOMS) | (1 << room);
  }

  /** Reads the next villa, or returns false at the closing "0 0 0". */
  boolean read(Input input) throws IOException {
    int rooms = input.number("the number of rooms", 0, MAX_ROOMS);
    int doorCount = input.number("the number of doors", 0, Integer.MAX_VALUE);
    int switchCount = input.number("the number of switches", 0, Integer.MAX_VALUE);
    if (rooms == 0) {
      if (doorCount != 0 || switchCount != 0) {
        throw new IOException("a villa needs at least one room");
      }
      return false;
    }
    bedroom = rooms - 1;
    System.arraycopy(NONE, 0, doors, 0, rooms);
    System.arraycopy(NONE, 0, switches, 0, rooms);
    readPairs(input, doorCount, doors, true);
    readPairs(input, switchCount, switches, false);
    return true;
  }

  private void readPairs(Input input, int count, int[] pairs, boolean bothWays) throws IOException {
    for (int i = 0; i < count; i++) {
      int from = input.number("a room", 1, bedroom + 1) - 1;
      int to = input.number("a room", 1, bedroom + 1) - 1;
      pairs[from] |= 1 << to;
      if (bothWays) {
        pairs[to] |= 1 << from;
      }
    }
  }

  /** Tells whether one room could be reached from another if no light had to go off. */
  boolean connects(int from, int to) {
    int entered = 0;
    int adjacent = 1 << from;
    int lit = 1 << from;
    for (int open = lit; open != 0; open = adjacent & lit & ~entered) {
      int room = Integer.numberOfTrailingZeros(open);
      entered |= 1 << room;
      adjacent |= doors[room];
      lit |= switches[room];
    }
    return bit(entered, to) != 0;
  }

  /**
   * Fills in one room's steps. Each is written, and counted only if the villa has it. A door to the
   * same room and a room's own switch are harmless: they lead nowhere new, or into the dark.
   */
  void listSteps(int room) {
    int count = 0;
    for (int other = 0; other <= bedroom; other++) {
      steps[room][count] = (room ^ other) << MAX_ROOMS;
      count += bit(doors[room], other);
      steps[room][count] = 1 << other;
      count += bit(switches[room], other);
    }
    stepCount[room] = count;
  }
}

/** Joins a search from the hallway to one from the bedroom. */
final class Planner {
  private static final int[] NO_PLAN = {};

  private final Villa villa;
  private final Search forward;
  private final Search backward;

  Planner(Villa villa) {
    this.villa = villa;
    forward = new Search(villa);
    backward = new Search(villa);
  }

  /** Returns the states along the first shortest plan, both ends included, or none. */
  int[] plan() {
    // Most villas without a plan fail this cheap test, and need no search.
    if (!villa.connects(0, villa.bedroom) || !villa.connects(villa.bedroom, 0)) {
      return NO_PLAN;
    }
    for (int room = 0; room <= villa.bedroom; room++) {
      villa.listSteps(room);
    }
    forward.restart(Villa.onlyOwnLightOn(0));
    backward.restart(Villa.onlyOwnLightOn(villa.bedroom));
    if (!meet()) {
      return NO_PLAN;
    }
    int[] plan = new int[forward.depth + backward.depth + 1];
    // The forward queue is in the plans' order, so its first shared state starts the first plan.
    forward.writePathTo(forward.firstSharedWith(backward), plan);
    for (int i = forward.depth + 1; i < plan.length; i++) {
      plan[i] = backward.firstCloser(plan[i - 1]);
    }
    return plan;
  }

  /**
   * Advances the searches until they share a state. They are compared after every whole layer, so
   * the first shared state lies on a shortest plan.
   */
  private boolean meet() {
    Search moved = forward;
    while (moved.firstSharedWith(moved == forward ? backward : forward) < 0) {
      moved = forward.frontierSize() <= backward.frontierSize() ? forward : backward;
      moved.advance();
      if (moved.frontierSize() == 0) {
        return false;
      }
    }
    return true;
  }
}

/** A breadth-first search that advances one layer at a time. */
final class Search {
  /** The distance of a state whose own room is dark. It is negative, so the state is never new. */
  private static final short DARK = -1;

  private static final short UNREACHED = Short.MAX_VALUE;

  /** The distance of the frontier from the origin. */
  int depth;

  private final Villa villa;
  private final short[] distance = new short[Villa.STATES];

  // The states in the order reached, which is the order of their first shortest paths, and where
  // in the queue each came from. The frontier runs from head to tail.
  private final short[] queue = new short[Villa.STATES];
  private final short[] parent = new short[Villa.STATES];
  private int head;
  private int tail;

  Search(Villa villa) {
    this.villa = villa;
    for (int state = 0; state < Villa.STATES; state++) {
      boolean lit = Villa.bit(state, Villa.room(state)) != 0;
      distance[state] = lit ? UNREACHED : DARK;
    }
  }

  void restart(int origin) {
    for (int i = 0; i < tail; i++) {
      distance[queue[i]] = UNREACHED;
    }
    queue[0] = (short) origin;
    distance[origin] = 0;
    depth = 0;
    head = 0;
    tail = 1;
  }

  int frontierSize() {
    return tail - head;
  }

  void advance() {
    depth++;
    for (int end = tail; head < end; head++) {
      expand(head);
    }
  }

  private void expand(int place) {
    int state = queue[place];
    int[] steps = villa.steps[Villa.room(state)];
    int count = villa.stepCount[Villa.room(state)];
    int free = tail;
    for (int i = 0; i < count; i++) {
      int next = state ^ steps[i];
      int known = distance[next];
      distance[next] = (short) Math.min(known, depth);
      // Always write, and keep the entry only if it is new: a branch here would be mispredicted.
      queue[free] = (short) next;
      parent[free] = (short) place;
      int isNew = (depth - known) >>> 31; // The sign bit: 1 if known > depth.
      free += isNew;
    }
    tail = free;
  }

  /** Returns the place of the first frontier state that the other search has reached, or -1. */
  int firstSharedWith(Search other) {
    for (int place = head; place < tail; place++) {
      if (other.distance[queue[place]] != UNREACHED) {
        return place;
      }
    }
    return -1;
  }

  /** Writes the states from the origin to the one at a place on the frontier. */
  void writePathTo(int place, int[] path) {
    for (int i = depth; i >= 0; i--) {
      path[i] = queue[place];
      place = parent[place];
    }
  }

  /** Takes the first step that leads closer to the origin, from a state other than the origin. */
  int firstCloser(int state) {
    int[] steps = villa.steps[Villa.room(state)];
    int i = 0;
    while (distance[state ^ steps[i]] != distance[state] - 1) {
      i++;
    }
    return state ^ steps[i];
  }
}

/** Numbers, however they are spaced. They are parsed a block at a time, in one tight loop. */
final class Input {
  private static final long BETWEEN = -1;

  /** Stands for every word that is not a number, or is too large for an int. */
  private static final long BAD = 1L << 31;

  private final InputStream in;
  private final byte[] block = new byte[1 << 13];
  private final long[] numbers = new long[block.length];
  private int position;
  private int count;
  private boolean ended;

  /** The number that the last block ended in the middle of, or BETWEEN. */
  private long partial = BETWEEN;

  Input(InputStream in) {
    this.in = in;
  }

  boolean hasNumber() throws IOException {
    while (position == count && !ended) {
      int length = in.read(block);
      if (length < 0) {
        // A last space completes the last number.
        ended = true;
        block[0] = ' ';
        length = 1;
      }
      position = 0;
      count = parse(length);
    }
    return position < count;
  }

  int number(String name, int min, int max) throws IOException {
    if (position == count && !hasNumber()) {
      throw new IOException("the input ends before " + name);
    }
    long value = numbers[position++];
    if (value < min || value > max) {
      throw new IOException(name + " is not a number from " + min + " to " + max);
    }
    return (int) value;
  }

  /** Returns how many numbers the block completes. */
  private int parse(int length) {
    int parsed = 0;
    long value = partial;
    for (int i = 0; i < length; i++) {
      int next = block[i] & 0xFF;
      if (next > ' ') {
        long digit = next >= '0' && next <= '9' ? next - '0' : BAD;
        value = value == BETWEEN ? digit : Math.min(value * 10 + digit, BAD);
      } else if (value != BETWEEN) {
        numbers[parsed++] = value;
        value = BETWEEN;
      }
    }
    partial = value;
    return parsed;
  }
}
