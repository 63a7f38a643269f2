// Mistake: keeps the map as one string and checks only its ends, so a step off one side comes back
// on the other.

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

class WrapsAround {
  private static final int[][] WAYS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

  private record State(int row, int column, int keys, int steps) {}

  public static void main(String[] args) throws IOException {
    StringTokenizer in = new StringTokenizer(new String(System.in.readAllBytes()));
    StringBuilder out = new StringBuilder();
    for (int rows = Integer.parseInt(in.nextToken());
        rows > 0;
        rows = Integer.parseInt(in.nextToken())) {
      int columns = Integer.parseInt(in.nextToken());
      String[] map = new String[rows];
      State start = null;
      for (int r = 0; r < rows; r++) {
        map[r] = in.nextToken();
        if (map[r].contains("*")) {
          start = new State(r, map[r].indexOf('*'), 0, 0);
        }
      }
      int steps = escape(map, rows, columns, start);
      if (steps < 0) {
        out.append("The poor student is trapped!\n");
      } else {
        out.append("Escape possible in ").append(steps).append(" steps.\n");
      }
    }
    System.out.print(out);
  }

  private static int escape(String[] map, int rows, int columns, State start) {
    boolean[][][] seen = new boolean[16][rows][columns];
    Queue<State> queue = new ArrayDeque<>();
    queue.add(start);
    String squares = String.join("", map);
    while (!queue.isEmpty()) {
      State state = queue.remove();
      for (int[] way : WAYS) {
        int at = (state.row + way[0]) * columns + state.column + way[1];
        if (at < 0 || at >= squares.length() || squares.charAt(at) == '#') {
          continue;
        }
        int r = at / columns;
        int c = at % columns;
        char square = squares.charAt(at);
        if (square == 'X') {
          return state.steps + 1;
        }
        int keys = state.keys | colour("byrg", square);
        int lock = colour("BYRG", square);
        if ((keys & lock) == lock && !seen[keys][r][c]) {
          seen[keys][r][c] = true;
          queue.add(new State(r, c, keys, state.steps + 1));
        }
      }
    }
    return -1;
  }

  /** One bit for the square's colour, or 0 if it is none of the letters. */
  private static int colour(String letters, char square) {
    int index = letters.indexOf(square);
    return index < 0 ? 0 : 1 << index;
  }
}
