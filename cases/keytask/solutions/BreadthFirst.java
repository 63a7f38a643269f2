// The plain solution, to read first: a breadth-first search over (row, column, keys held).
// It takes O(16 R C) time for each map.

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

class BreadthFirst {
  private static final String KEYS = "byrg";
  private static final String DOORS = "BYRG";
  private static final int[][] MOVES = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};

  /** Bit i of keys is set if the key KEYS.charAt(i) is held. */
  private record State(int row, int column, int keys, int steps) {}

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int rows = in.nextInt(); rows > 0; rows = in.nextInt()) {
      int columns = in.nextInt();
      String[] map = new String[rows];
      for (int row = 0; row < rows; row++) {
        map[row] = in.next();
      }
      int steps = escape(map, columns);
      System.out.println(
          steps < 0 ? "The poor student is trapped!" : "Escape possible in " + steps + " steps.");
    }
  }

  /** Returns the fewest steps to an exit, or -1 if none can be reached. */
  private static int escape(String[] map, int columns) {
    int start = String.join("", map).indexOf('*');
    boolean[][][] seen = new boolean[1 << KEYS.length()][map.length][columns];
    Queue<State> queue = new ArrayDeque<>();
    queue.add(new State(start / columns, start % columns, 0, 0));
    while (!queue.isEmpty()) {
      State state = queue.remove();
      for (int[] move : MOVES) {
        int row = state.row() + move[0];
        int column = state.column() + move[1];
        boolean inside = row >= 0 && row < map.length && column >= 0 && column < columns;
        char square = inside ? map[row].charAt(column) : '#';
        int keys = state.keys() | bitOf(square, KEYS);
        boolean locked = (bitOf(square, DOORS) & ~keys) != 0;
        if (square == 'X') {
          // States leave the queue in order of their steps, so the first exit is the nearest.
          return state.steps() + 1;
        } else if (square != '#' && !locked && !seen[keys][row][column]) {
          seen[keys][row][column] = true;
          queue.add(new State(row, column, keys, state.steps() + 1));
        }
      }
    }
    return -1;
  }

  /** The bit for this square's colour, or 0 if it is not one of these letters. */
  private static int bitOf(char square, String letters) {
    int colour = letters.indexOf(square);
    return colour < 0 ? 0 : 1 << colour;
  }
}
