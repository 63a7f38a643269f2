// Key Task (HDU 1885, SPOJ CERC07K): the shortest way out of a map with locked doors.
// Read cases/keytask/solutions/BreadthFirst.java first: it is the plain form of this search.
//
// Idea: A* over (square, keys held), guided by the Manhattan distance to one exit, the target. A
// step towards the target keeps the estimate and any other step adds 2, so two lists replace the
// heap. More keys never hurt, so a square need not be entered again with a subset of the keys that
// an earlier visit had. Each square therefore has one "blocked" bit for each of the 16 key sets.
// Walls and doors start with some of these bits set, so one test covers walls, doors and visits.
//
// Cost: O(16 R C) time for each map, and 3 MiB of memory however many maps there are.

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Arrays;

class Main {
  public static void main(String[] args) throws IOException {
    System.exit(run(System.in, System.out, System.err));
  }

  /** Answers every map and returns the exit status. */
  static int run(InputStream in, PrintStream out, PrintStream err) throws IOException {
    Input input = new Input(in);
    Labyrinth labyrinth = new Labyrinth();
    Search search = new Search(labyrinth);
    StringBuilder answers = new StringBuilder();
    int solved = 0;
    try {
      while (input.hasToken() && labyrinth.read(input)) {
        int steps = search.escape();
        if (steps == Search.TRAPPED) {
          answers.append("The poor student is trapped!\n");
        } else {
          answers.append("Escape possible in ").append(steps).append(" steps.\n");
        }
        solved++;
        if (answers.length() > 8192) {
          flush(answers, out);
        }
      }
    } catch (IOException e) {
      flush(answers, out);
      err.println("map " + (solved + 1) + ": " + e.getMessage());
      return 1;
    }
    flush(answers, out);
    return 0;
  }

  private static void flush(StringBuilder answers, PrintStream out) throws IOException {
    byte[] bytes = answers.toString().getBytes("ISO-8859-1");
    out.write(bytes);
    out.flush();
    answers.setLength(0);
  }
}

/** One map at a time. Its squares are numbered row by row, inside a ring of walls. */
final class Labyrinth {
  static final int MAX_SIDE = 100;
  private static final int ROW_SHIFT = 7;
  static final int STRIDE = 1 << ROW_SHIFT;

  // A square is an int. Bit k of its low half is set if key set k is blocked there. The bits above
  // say what is on the square and, for an exit, how far it is from the target.
  static final int KEY_SETS = 16;
  static final int KEY_SHIFT = 16;
  static final int KEYS = (KEY_SETS - 1) << KEY_SHIFT;
  static final int EXIT = 1 << 20;
  private static final int START = 1 << 21;
  private static final int UNKNOWN = 1 << 22;
  static final int DISTANCE_SHIFT = 23;
  private static final int WALL = (1 << KEY_SETS) - 1;

  /** For each key set, one bit for each of its subsets. */
  static final int[] SUBSETS = new int[KEY_SETS];

  /** The square that each input byte stands for. */
  private static final int[] SQUARE_OF = new int[256];

  static {
    for (int keys = 0; keys < KEY_SETS; keys++) {
      for (int subset = 0; subset <= keys; subset++) {
        if ((subset & keys) == subset) {
          SUBSETS[keys] |= 1 << subset;
        }
      }
    }
    Arrays.fill(SQUARE_OF, UNKNOWN);
    SQUARE_OF['.'] = 0;
    SQUARE_OF['#'] = WALL;
    SQUARE_OF['*'] = START;
    SQUARE_OF['X'] = EXIT;
    for (int colour = 0; colour < 4; colour++) {
      int key = 1 << colour;
      SQUARE_OF["byrg".charAt(colour)] = key << KEY_SHIFT;
      // A door blocks every key set that lacks its key.
      SQUARE_OF["BYRG".charAt(colour)] = SUBSETS[KEY_SETS - 1 - key];
    }
  }

  final int[] squares = new int[(MAX_SIDE + 2) * STRIDE];
  int start;

  /** The first exit, or 0 if there is none. */
  int target;

  /** The largest Manhattan distance from an exit to the target. */
  int farthestExit;

  // The characters of the map, and a map of walls alone that resets them.
  private final byte[] text = new byte[squares.length];
  private final byte[] walls = new byte[squares.length];

  Labyrinth() {
    Arrays.fill(walls, (byte) '#');
  }

  /** Reads the next map, or returns false at the closing "0 0". */
  boolean read(Input input) throws IOException {
    int rows = input.number("the number of rows", MAX_SIDE);
    int columns = input.number("the number of columns", MAX_SIDE);
    if (rows == 0 && columns == 0) {
      return false;
    }
    if (rows == 0 || columns == 0) {
      throw new IOException("a map needs at least one row and one column");
    }
    int size = (rows + 2) * STRIDE;
    System.arraycopy(walls, 0, text, 0, size);
    readRows(input, rows, columns);
    start = 0;
    target = 0;
    farthestExit = 0;
    for (int at = translate(0, size); at < size; at = translate(at + 1, size)) {
      recordStartOrExit(at);
    }
    if (start == 0) {
      throw new IOException("there is no start");
    }
    return true;
  }

  private void readRows(Input input, int rows, int columns) throws IOException {
    for (int row = 1; row <= rows; row++) {
      input.row(text, row * STRIDE + 1, columns);
    }
  }

  /** Turns text into squares as far as the next exit, start or bad character, and returns where. */
  private int translate(int at, int end) {
    for (; at < end; at++) {
      int square = SQUARE_OF[text[at] & 0xFF];
      squares[at] = square;
      if (square >= EXIT) {
        break;
      }
    }
    return at;
  }

  private void recordStartOrExit(int at) throws IOException {
    if (squares[at] == EXIT) {
      target = target == 0 ? at : target;
      farthestExit = Math.max(farthestExit, toTarget(at));
      squares[at] |= toTarget(at) << DISTANCE_SHIFT;
    } else if (squares[at] == UNKNOWN) {
      throw new IOException("row " + row(at) + " is short or has a character outside #.*XBYRGbyrg");
    } else if (start != 0) {
      throw new IOException("there is more than one start");
    } else {
      start = at;
    }
  }

  /** The Manhattan distance from a square to the target. */
  int toTarget(int at) {
    return Math.abs(row(at) - row(target)) + Math.abs(column(at) - column(target));
  }

  static int row(int at) {
    return at >> ROW_SHIFT;
  }

  static int column(int at) {
    return at & (STRIDE - 1);
  }

  /** Is 1 if a square's key set is blocked, and 0 if not. */
  static int blockedBit(int square, int keys) {
    return (square >> keys) & 1;
  }

  static boolean isExit(int square) {
    return (square & EXIT) != 0;
  }
}

/** A* over states. A state is an int with a square's number in its low half and the keys above. */
final class Search {
  static final int TRAPPED = Integer.MAX_VALUE;

  private static final int STRIDE = Labyrinth.STRIDE;
  private static final int SQUARE_MASK = (1 << Labyrinth.KEY_SHIFT) - 1;

  /** Left, right, up and down. A set of directions has one bit for each, in this order. */
  private static final int[] DIRECTIONS = {-1, 1, -STRIDE, STRIDE};

  private static final int LEFT = 1;
  private static final int RIGHT = 2;
  private static final int ALL_DIRECTIONS = 15;

  /** Shifts LEFT to the bit for up, and RIGHT to the bit for down. */
  private static final int VERTICAL = 2;

  /** At index STRIDE + d, the direction in which a column lies that is d further right. */
  private static final int[] TOWARDS = new int[2 * STRIDE];

  static {
    Arrays.fill(TOWARDS, 0, STRIDE, LEFT);
    Arrays.fill(TOWARDS, STRIDE + 1, 2 * STRIDE, RIGHT);
  }

  /** Each pair of neighbours is crossed at most once with each key set. */
  private static final int CAPACITY =
      2 * Labyrinth.MAX_SIDE * Labyrinth.MAX_SIDE * Labyrinth.KEY_SETS;

  private final Labyrinth map;

  // A state's estimate is its steps so far plus its Manhattan distance to the target. The states in
  // "now" have the current estimate, and those in "later" have 2 more.
  private int[] now = new int[CAPACITY];
  private int[] later = new int[CAPACITY];
  private int estimate;

  /** The fewest steps to any exit reached so far. */
  private int best;

  Search(Labyrinth map) {
    this.map = map;
  }

  /** Returns the fewest steps to an exit, or TRAPPED. */
  int escape() {
    if (map.target == 0) {
      return TRAPPED;
    }
    best = TRAPPED;
    now[0] = map.start;
    estimate = map.toTarget(map.start);
    // An exit's steps are its estimate less its distance to the target, so the search can stop once
    // even the exit farthest from the target could no longer beat the best.
    for (int count = 1; count > 0 && estimate - map.farthestExit < best; estimate += 2) {
      count = round(map.squares, now, later, count);
      int[] spare = now;
      now = later;
      later = spare;
    }
    return best;
  }

  /** Settles all the states with this estimate, and returns how many wait for the next round. */
  private int round(int[] squares, int[] now, int[] later, int count) {
    int row = STRIDE + Labyrinth.row(map.target);
    int column = STRIDE + Labyrinth.column(map.target);
    int waiting = 0;
    for (int i = 0; i < count; i++) {
      int state = now[i];
      int at = state & SQUARE_MASK;
      int square = squares[at];
      if (Labyrinth.blockedBit(square, state >> Labyrinth.KEY_SHIFT) != 0) {
        continue;
      }
      if (Labyrinth.isExit(square)) {
        best = Math.min(best, estimate - (square >> Labyrinth.DISTANCE_SHIFT));
      }
      state |= square & Labyrinth.KEYS;
      int keys = state >> Labyrinth.KEY_SHIFT;
      squares[at] = square | Labyrinth.SUBSETS[keys];
      int towardsTarget =
          TOWARDS[column - Labyrinth.column(at)] | (TOWARDS[row - Labyrinth.row(at)] << VERTICAL);
      // Each turn takes the lowest bit of the set, and then clears it.
      for (int open = openDirections(squares, at, keys); open != 0; open &= open - 1) {
        int direction = Integer.numberOfTrailingZeros(open);
        int keepsEstimate = (towardsTarget >> direction) & 1;
        int next = state + DIRECTIONS[direction];
        // Written to both lists and counted in one: a branch here would be mispredicted.
        now[count] = next;
        later[waiting] = next;
        count += keepsEstimate;
        waiting += 1 - keepsEstimate;
      }
    }
    return waiting;
  }

  /** The directions in which the next square is not blocked for these keys. */
  private static int openDirections(int[] squares, int at, int keys) {
    int left = Labyrinth.blockedBit(squares[at - 1], keys);
    int right = Labyrinth.blockedBit(squares[at + 1], keys);
    int up = Labyrinth.blockedBit(squares[at - STRIDE], keys);
    int down = Labyrinth.blockedBit(squares[at + STRIDE], keys);
    int blocked = left | (right << 1) | (up << 2) | (down << 3);
    return ALL_DIRECTIONS & ~blocked;
  }
}

/** Numbers and rows, however they are spaced. */
final class Input {
  private final InputStream in;
  private final byte[] buffer = new byte[1 << 16];
  private int position;
  private int limit;
  private boolean ended;

  Input(InputStream in) {
    this.in = in;
  }

  /** Skips white space and tells whether anything follows. */
  boolean hasToken() throws IOException {
    while (has(1) && isSpace(buffer[position])) {
      position++;
    }
    return position < limit;
  }

  /** Reads a number from 0 to max. */
  int number(String name, int max) throws IOException {
    if (!hasToken()) {
      throw new IOException("the input ends before " + name);
    }
    int value = 0;
    while (has(1) && !isSpace(buffer[position])) {
      int digit = buffer[position++] - '0';
      value = value * 10 + digit;
      if (digit < 0 || digit > 9 || value > max) {
        throw new IOException(name + " is not a number up to " + max);
      }
    }
    return value;
  }

  /** Copies the next length bytes, which white space or the end of the input must follow. */
  void row(byte[] into, int offset, int length) throws IOException {
    hasToken();
    if (has(length + 1) && !isSpace(buffer[position + length])) {
      throw new IOException("a row is not " + length + " characters long");
    }
    if (limit - position < length) {
      throw new IOException("the input ends inside the map");
    }
    System.arraycopy(buffer, position, into, offset, length);
    position += length;
  }

  private static boolean isSpace(byte b) {
    return (b & 0xFF) <= ' ';
  }

  /** Brings this many bytes into the buffer, if the input has them. */
  private boolean has(int count) throws IOException {
    return limit - position >= count || refill(count);
  }

  private boolean refill(int count) throws IOException {
    limit -= position;
    System.arraycopy(buffer, position, buffer, 0, limit);
    position = 0;
    while (limit < count && !ended) {
      int length = in.read(buffer, limit, buffer.length - limit);
      ended = length < 0;
      limit += Math.max(length, 0);
    }
    return limit >= count;
  }
}
