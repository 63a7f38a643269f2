import java.util.Arrays;
import java.util.Random;

/**
 * Writes random maps. The arguments are SEED and SIZE: size 1 gives one or two maps of at most 3 by
 * 3 squares, and size 100 up to six, the first of them 100 by 100.
 */
class Generator {
  private static final String KEYS = "byrg";
  private static final String DOORS = "BYRG";
  private static final int[] DOWN = {0, 1, 0, -1};
  private static final int[] RIGHT = {1, 0, -1, 0};

  private final Random random;
  private char[][] map;
  private int rows;
  private int columns;

  public static void main(String[] args) {
    try {
      int size = args.length == 2 ? Integer.parseInt(args[1]) : 0;
      if (size < 1 || size > 100) {
        throw new IllegalArgumentException("usage: Generator SEED SIZE, with SIZE from 1 to 100");
      }
      System.out.print(new Generator(Long.parseLong(args[0])).generate(size));
    } catch (Throwable e) {
      System.err.println("generator failed: " + e);
      System.exit(3);
    }
  }

  private Generator(long seed) {
    // Random gives the same numbers on every JDK, but starts alike for seeds that are close.
    random = new Random(seed * 0x9E3779B97F4A7C15L >>> 16);
  }

  private StringBuilder generate(int size) {
    StringBuilder text = new StringBuilder();
    int side = 3 + 97 * (size - 1) / 99;
    int maps = between(1, 2 + size / 25);
    for (int i = 0; i < maps; i++) {
      // Small and thin maps follow a large one, to expose what it leaves behind.
      rows = i == 0 ? side : between(1, between(1, side));
      columns = i == 0 ? side : between(1, side);
      draw();
      text.append(rows).append(' ').append(columns).append('\n');
      for (char[] row : map) {
        text.append(row).append('\n');
      }
      text.append('\n');
    }
    return text.append("0 0\n");
  }

  private void draw() {
    map = new char[rows][columns];
    for (char[] row : map) {
      Arrays.fill(row, '.');
    }
    switch (random.nextInt(4)) {
      case 0 -> carveMaze();
      case 1 -> buildBarriers();
      case 2 -> scatter("#", rows * columns * between(0, 35) / 100);
      default -> scatter(DOORS, rows * columns * between(10, 60) / 100);
    }
    scatter(DOORS, between(0, (rows + columns) / 2));
    scatter(KEYS, between(0, Math.min(12, rows + columns)));
    scatter("X", random.nextInt(12) == 0 ? 0 : between(1, between(1, 4)));
    // Last, so that nothing covers it.
    scatter("*", 1);
  }

  /** Corridors between the squares at even coordinates, with a few walls knocked through. */
  private void carveMaze() {
    for (char[] row : map) {
      Arrays.fill(row, '#');
    }
    int[] path = new int[rows * columns];
    int length = 1;
    map[0][0] = '.';
    while (length > 0) {
      int next = carveFrom(path[length - 1] / columns, path[length - 1] % columns);
      if (next < 0) {
        length--;
      } else {
        path[length++] = next;
      }
    }
    scatter(".", between(0, rows + columns));
  }

  /** Opens a way to a new square two steps off and returns it, or -1 if there is none. */
  private int carveFrom(int row, int column) {
    int first = random.nextInt(4);
    for (int turn = 0; turn < 4; turn++) {
      int way = (first + turn) % 4;
      int r = row + 2 * DOWN[way];
      int c = column + 2 * RIGHT[way];
      if (r >= 0 && r < rows && c >= 0 && c < columns && map[r][c] == '#') {
        map[r][c] = '.';
        map[row + DOWN[way]][column + RIGHT[way]] = '.';
        return r * columns + c;
      }
    }
    return -1;
  }

  /** Walls from top to bottom with one door each, which force trips back and forth for keys. */
  private void buildBarriers() {
    for (int left = between(1, 4); left > 0; left--) {
      int column = random.nextInt(columns);
      for (char[] row : map) {
        row[column] = '#';
      }
      int colour = random.nextInt(4);
      map[random.nextInt(rows)][column] = DOORS.charAt(colour);
      scatter(KEYS.substring(colour, colour + 1), 1);
    }
  }

  private void scatter(String choices, int count) {
    for (int i = 0; i < count; i++) {
      char square = choices.charAt(random.nextInt(choices.length()));
      map[random.nextInt(rows)][random.nextInt(columns)] = square;
    }
  }

  private int between(int low, int high) {
    return low + random.nextInt(high - low + 1);
  }
}
