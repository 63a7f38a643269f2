// Key Task (HDU 1885, SPOJ CERC07K): the shortest way out of a map with locked doors.
//
// Idea: search (square, keys held) breadth first. Keys never hurt, so coming to a square is
// pointless once it has been reached with the same keys or more. Each square keeps one bit for each
// of the 16 key sets, raised when that set has no business there. Walls and doors are squares that
// start with some bits raised, so one test covers walls, doors and earlier visits.
//
// Cost: O(16 R C) time for each map, and under 1 MiB of memory however many maps there are.

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Arrays;

class Main {
  public static void main(String[] args) {
    System.exit(run(System.in, System.out, System.err));
  }

  /** Answers every map and returns the exit status. */
  static int run(InputStream in, PrintStream out, PrintStream err) {
    Input input = new Input(in);
    Labyrinth labyrinth = new Labyrinth();
    StringBuilder answers = new StringBuilder();
    int solved = 0;
    try {
      while (input.hasToken() && labyrinth.read(input)) {
        int steps = labyrinth.escape();
        if (steps == Labyrinth.TRAPPED) {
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

  private static void flush(StringBuilder answers, PrintStream out) {
    byte[] bytes = answers.toString().getBytes();
    out.write(bytes, 0, bytes.length);
    out.flush();
    answers.setLength(0);
  }
}

/** One map at a time, in arrays that serve them all. */
final class Labyrinth {
  static final int TRAPPED = -1;

  private static final int MAX_SIDE = 100;
  private static final int KEY_SETS = 16;

  // Squares are numbered row by row, inside a ring of walls.
  private static final int STRIDE = MAX_SIDE + 2;

  // A square is an int. Bit k of its low half shuts out key set k; above it lies what is there.
  private static final int WALL = (1 << KEY_SETS) - 1;
  private static final int KEY_SHIFT = 16;
  private static final int KEYS = (KEY_SETS - 1) << KEY_SHIFT;
  private static final int EXIT = 1 << 20;
  private static final int START = 1 << 21;
  private static final int UNKNOWN = 1 << 22;

  /** The square that each input byte stands for. */
  private static final int[] LEGEND = new int[256];

  /** For each key set, one bit for each of its subsets. */
  private static final int[] SUBSETS = new int[KEY_SETS];

  static {
    for (int keys = 0; keys < KEY_SETS; keys++) {
      for (int subset = 0; subset <= keys; subset++) {
        if ((subset & keys) == subset) {
          SUBSETS[keys] |= 1 << subset;
        }
      }
    }
    Arrays.fill(LEGEND, UNKNOWN);
    LEGEND['.'] = 0;
    LEGEND['#'] = WALL;
    LEGEND['*'] = START;
    LEGEND['X'] = EXIT;
    for (int colour = 0; colour < 4; colour++) {
      int key = 1 << colour;
      LEGEND["byrg".charAt(colour)] = key << KEY_SHIFT;
      LEGEND["BYRG".charAt(colour)] = SUBSETS[KEY_SETS - 1 - key];
    }
  }

  private static final int[] squares = new int[STRIDE * STRIDE];

  /** States, each a square's number with the keys held above it. */
  private static final int[] queue = new int[KEY_SETS * STRIDE * STRIDE];

  private final byte[] row = new byte[MAX_SIDE];
  private int start;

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
    Arrays.fill(squares, 0, STRIDE, WALL);
    Arrays.fill(squares, (rows + 1) * STRIDE, (rows + 2) * STRIDE, WALL);
    start = 0;
    for (int r = 1; r <= rows; r++) {
      input.word(row, columns);
      int first = r * STRIDE + 1;
      int found = placeRow(first, columns);
      if ((found & UNKNOWN) != 0) {
        throw new IOException(
            "row " + r + " is not " + columns + " of the characters #.*XBYRGbyrg");
      }
      if ((found & START) != 0) {
        findStart(first, columns);
      }
    }
    if (start == 0) {
      throw new IOException("there is no start");
    }
    return true;
  }

  /** Lays out the row just read between two walls, and returns the union of its squares. */
  private int placeRow(int first, int columns) {
    int found = 0;
    for (int c = 0; c < columns; c++) {
      int square = LEGEND[row[c] & 0xFF];
      squares[first + c] = square;
      found |= square;
    }
    squares[first - 1] = WALL;
    squares[first + columns] = WALL;
    return found;
  }

  private void findStart(int first, int columns) throws IOException {
    for (int at = first; at < first + columns; at++) {
      if (squares[at] == START) {
        if (start != 0) {
          throw new IOException("there is more than one start");
        }
        start = at;
      }
    }
  }

  /** Returns the fewest steps to an exit, or TRAPPED. */
  int escape() {
    int head = 0;
    int tail = offer(start, 0, 0);
    for (int steps = 0; head < tail; steps++) {
      int end = tail;
      tail = expand(head, end);
      if (tail < 0) {
        return steps;
      }
      head = end;
    }
    return TRAPPED;
  }

  private static int expand(int head, int end) {
    int tail = end;
    for (int i = head; i < end; i++) {
      int at = queue[i] & 0xFFFF;
      int square = squares[at];
      if ((square & EXIT) != 0) {
        return -1;
      }
      int keys = ((queue[i] | square) & KEYS) >> KEY_SHIFT;
      tail = offer(at - 1, keys, tail);
      tail = offer(at + 1, keys, tail);
      tail = offer(at - STRIDE, keys, tail);
      tail = offer(at + STRIDE, keys, tail);
    }
    return tail;
  }

  /** Queues a state unless it is shut out, with no branch to mispredict; returns the new tail. */
  private static int offer(int at, int keys, int tail) {
    int square = squares[at];
    squares[at] = square | SUBSETS[keys];
    queue[tail] = keys << KEY_SHIFT | at;
    return tail + (~square >> keys & 1);
  }
}

/** Numbers and words, however they are spaced. */
final class Input {
  private final InputStream in;
  private final byte[] buffer = new byte[1 << 16];
  private int position;
  private int limit;

  Input(InputStream in) {
    this.in = in;
  }

  /** Skips white space and tells whether anything follows. */
  boolean hasToken() throws IOException {
    int next = peek();
    while (next >= 0 && next <= ' ') {
      position++;
      next = peek();
    }
    return next >= 0;
  }

  /** Reads a number from 0 to max. */
  int number(String name, int max) throws IOException {
    if (!hasToken()) {
      throw new IOException("the input ends before " + name);
    }
    int value = 0;
    for (int next = peek(); next > ' '; next = peek()) {
      value = value * 10 + next - '0';
      if (next < '0' || next > '9' || value > max) {
        throw new IOException(name + " is not a number up to " + max);
      }
      position++;
    }
    return value;
  }

  /** Copies the next length bytes, which white space or the end of the input must follow. */
  void word(byte[] into, int length) throws IOException {
    hasToken();
    int copied = 0;
    while (copied < length) {
      if (peek() < 0) {
        throw new IOException("the input ends inside the map");
      }
      int count = Math.min(length - copied, limit - position);
      System.arraycopy(buffer, position, into, copied, count);
      position += count;
      copied += count;
    }
    if (peek() > ' ') {
      throw new IOException("a row is not " + length + " characters long");
    }
  }

  /** Returns the next byte without taking it, or -1 at the end. */
  private int peek() throws IOException {
    if (position == limit) {
      position = 0;
      limit = in.read(buffer);
    }
    return limit < 0 ? -1 : buffer[position] & 0xFF;
  }
}
