// Mistake: any key opens any door, whatever their colours.

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

class AnyKeyOpens {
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
    while (!queue.isEmpty()) {
      State state = queue.remove();
      for (int[] way : WAYS) {
        int r = state.row + way[0];
        int c = state.column + way[1];
        if (r < 0 || r >= rows || c < 0 || c >= columns || map[r].charAt(c) == '#') {
          continue;
        }
        char square = map[r].charAt(c);
        if (square == 'X') {
          return state.steps + 1;
        }
        int keys = state.keys | colour("byrg", square);
        int lock = colour("BYRG", square);
        if ((lock == 0 || keys != 0) && !seen[keys][r][c]) {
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
