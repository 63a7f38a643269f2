// Key Task (HDU 1885, SPOJ CERC07K): the shortest way out of a map with locked doors.
//
// Idea: A* over (square, keys held), steered by the Manhattan distance to one exit, the beacon. A
// step towards the beacon keeps the estimate and any other adds 2, so two lists replace the heap.
// Keys never hurt, so it is pointless to come to a square with no more keys than an earlier visit
// had. Each square keeps one bit for each of the 16 key sets, raised when that set has no business
// there. Walls and doors start with some bits raised, so one test covers walls, doors and visits.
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

  // A square is an int. Bit k of its low half shuts out key set k. Above that lies what is on the
  // square and, for an exit, its distance from the beacon.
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
  private static final int[] LEGEND = new int[256];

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

  final int[] squares = new int[(MAX_SIDE + 2) * STRIDE];
  int start;

  /** The first exit, or 0 if there is none. */
  int beacon;

  /** No exit is further than this from the beacon, walls aside. */
  int spread;

  // The map as read, and the blank page that it is read onto.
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
    beacon = 0;
    spread = 0;
    for (int at = translate(0, size); at < size; at = translate(at + 1, size)) {
      noteLandmark(at);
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
      int square = LEGEND[text[at] & 0xFF];
      squares[at] = square;
      if (square >= EXIT) {
        break;
      }
    }
    return at;
  }

  private void noteLandmark(int at) throws IOException {
    if (squares[at] == EXIT) {
      beacon = beacon == 0 ? at : beacon;
      spread = Math.max(spread, toBeacon(at));
      squares[at] |= toBeacon(at) << DISTANCE_SHIFT;
    } else if (squares[at] == UNKNOWN) {
      throw new IOException("row " + row(at) + " is short or has a character outside #.*XBYRGbyrg");
    } else if (start != 0) {
      throw new IOException("there is more than one start");
    } else {
      start = at;
    }
  }

  /** The steps from a square to the beacon, walls aside. */
  int toBeacon(int at) {
    return Math.abs(row(at) - row(beacon)) + Math.abs(column(at) - column(beacon));
  }

  static int row(int at) {
    return at >> ROW_SHIFT;
  }

  static int column(int at) {
    return at & STRIDE - 1;
  }
}

/** A* over states, each a square's number with the keys held above it. */
final class Search {
  static final int TRAPPED = Integer.MAX_VALUE;

  private static final int STRIDE = Labyrinth.STRIDE;

  /** Left, right, up and down. A set of ways has one bit for each, in this order. */
  private static final int[] WAYS = {-1, 1, -STRIDE, STRIDE};

  /** At STRIDE + d, the way along a row to a column d to the right. Two bits up it suits rows. */
  private static final int[] TOWARDS = new int[2 * STRIDE];

  static {
    Arrays.fill(TOWARDS, 0, STRIDE, 1);
    Arrays.fill(TOWARDS, STRIDE + 1, 2 * STRIDE, 2);
  }

  /** Each pair of neighbours is crossed at most once with each key set. */
  private static final int CAPACITY =
      2 * Labyrinth.MAX_SIDE * Labyrinth.MAX_SIDE * Labyrinth.KEY_SETS;

  private final Labyrinth map;

  // The states whose steps so far and distance from the beacon add up to the estimate, and to 2
  // more.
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
    if (map.beacon == 0) {
      return TRAPPED;
    }
    best = TRAPPED;
    now[0] = map.start;
    estimate = map.toBeacon(map.start);
    // An exit reached in a later round is at least estimate - spread steps from the start.
    for (int count = 1; count > 0 && estimate - map.spread < best; estimate += 2) {
      count = round(map.squares, now, later, count);
      int[] spare = now;
      now = later;
      later = spare;
    }
    return best;
  }

  /** Settles all the states with this estimate, and returns how many wait for the next round. */
  private int round(int[] squares, int[] now, int[] later, int count) {
    int row = STRIDE + Labyrinth.row(map.beacon);
    int column = STRIDE + Labyrinth.column(map.beacon);
    int waiting = 0;
    for (int i = 0; i < count; i++) {
      int state = now[i];
      int at = state & 0xFFFF;
      int square = squares[at];
      if ((square >> (state >> Labyrinth.KEY_SHIFT) & 1) != 0) {
        continue;
      }
      if ((square & Labyrinth.EXIT) != 0) {
        best = Math.min(best, estimate - (square >> Labyrinth.DISTANCE_SHIFT));
      }
      state |= square & Labyrinth.KEYS;
      int keys = state >> Labyrinth.KEY_SHIFT;
      squares[at] = square | Labyrinth.SUBSETS[keys];
      int closer = TOWARDS[column - Labyrinth.column(at)] | TOWARDS[row - Labyrinth.row(at)] << 2;
      for (int ways = openWays(squares, at, keys); ways != 0; ways &= ways - 1) {
        int way = Integer.numberOfTrailingZeros(ways);
        int gains = closer >> way & 1;
        int next = state + WAYS[way];
        // Written to both lists and kept in one: a branch here would be mispredicted.
        now[count] = next;
        later[waiting] = next;
        count += gains;
        waiting += 1 - gains;
      }
    }
    return waiting;
  }

  /** The ways whose squares do not shut out these keys. */
  private static int openWays(int[] squares, int at, int keys) {
    int left = squares[at - 1] >> keys & 1;
    int right = squares[at + 1] >> keys & 1;
    int up = squares[at - STRIDE] >> keys & 1;
    int down = squares[at + STRIDE] >> keys & 1;
    return (left | right << 1 | up << 2 | down << 3) ^ 15;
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
