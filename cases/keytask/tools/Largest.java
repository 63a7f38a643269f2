import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Random;

/**
 * Writes many maps of 100 by 100, for timing. The arguments are KIND and COUNT. An "open" map is a
 * quarter walls with 800 doors, and a "maze" has corridors, 100 shortcuts and 40 doors. Each has
 * two keys of every colour and one exit.
 */
class Largest {
  private static final int SIDE = 100;
  private static final Random RANDOM = new Random(1885);

  public static void main(String[] args) {
    if (args.length != 2 || !args[0].matches("open|maze") || !args[1].matches("[1-9]\\d{0,5}")) {
      System.err.println("usage: Largest open|maze COUNT");
      System.exit(3);
    }
    boolean open = args[0].equals("open");
    for (int left = Integer.parseInt(args[1]); left > 0; left--) {
      char[] map = open ? openFloor() : maze();
      placeOnFloor(map, "*X" + "byrg".repeat(2) + "BYRG".repeat(open ? 200 : 10));
      StringBuilder text = new StringBuilder(SIDE + " " + SIDE + "\n");
      for (int row = 0; row < SIDE; row++) {
        text.append(map, row * SIDE, SIDE).append('\n');
      }
      System.out.print(text.append('\n'));
    }
    System.out.print("0 0\n");
  }

  private static char[] openFloor() {
    char[] map = new char[SIDE * SIDE];
    for (int at = 0; at < map.length; at++) {
      map[at] = RANDOM.nextInt(4) == 0 ? '#' : '.';
    }
    return map;
  }

  /** Joins the squares at even coordinates by a depth-first walk. */
  private static char[] maze() {
    char[] map = new char[SIDE * SIDE];
    Arrays.fill(map, '#');
    map[0] = '.';
    Deque<Integer> walk = new ArrayDeque<>(List.of(0));
    while (!walk.isEmpty()) {
      int at = walk.peek();
      List<Integer> unvisited = new ArrayList<>();
      for (int next : new int[] {at - 2, at + 2, at - 2 * SIDE, at + 2 * SIDE}) {
        boolean inside = next >= 0 && next < map.length && Math.abs(next % SIDE - at % SIDE) <= 2;
        if (inside && map[next] == '#') {
          unvisited.add(next);
        }
      }
      if (unvisited.isEmpty()) {
        walk.pop();
      } else {
        int next = unvisited.get(RANDOM.nextInt(unvisited.size()));
        map[(at + next) / 2] = '.';
        map[next] = '.';
        walk.push(next);
      }
    }
    RANDOM.ints(100, 0, map.length).forEach(at -> map[at] = '.');
    return map;
  }

  private static void placeOnFloor(char[] map, String items) {
    for (char item : items.toCharArray()) {
      int at = RANDOM.nextInt(map.length);
      while (map[at] != '.') {
        at = RANDOM.nextInt(map.length);
      }
      map[at] = item;
    }
  }
}
