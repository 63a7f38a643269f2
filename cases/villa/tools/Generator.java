import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * Writes random villas. The arguments are SEED and SIZE: size 1 gives one or two villas of at most
 * 3 rooms, and size 100 up to 42, the first and about half of the others with 10 rooms.
 */
class Generator {
  private final Random random;
  private final List<int[]> doors = new ArrayList<>();
  private final List<int[]> switches = new ArrayList<>();
  private int rooms;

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
    int mostRooms = Math.min(10, 3 + size / 10);
    int villas = between(1, 2 + size * 2 / 5);
    for (int i = 0; i < villas; i++) {
      rooms = i == 0 || random.nextBoolean() ? mostRooms : between(1, mostRooms);
      build(size);
      text.append(rooms).append(' ').append(doors.size()).append(' ').append(switches.size());
      text.append('\n');
      write(doors, text);
      write(switches, text);
      text.append('\n');
    }
    return text.append("0 0 0\n");
  }

  private void build(int size) {
    doors.clear();
    switches.clear();
    // Pairs drawn blindly seldom make a villa that can be solved, so most get a route planted.
    if (random.nextInt(3) != 0) {
      plantRoute();
    }
    int most = random.nextInt(8) == 0 ? rooms + 2 * size : rooms;
    addRandomPairs(doors, between(0, most));
    addRandomPairs(switches, between(0, most + rooms));
  }

  /** Doors along a path to the bedroom; each room is lit from behind and darkened from ahead. */
  private void plantRoute() {
    List<Integer> route = new ArrayList<>();
    for (int room = 1; room <= rooms; room++) {
      if (room == 1 || room == rooms || random.nextInt(5) != 0) {
        route.add(room);
      }
    }
    int last = route.size() - 1;
    if (last > 1) {
      Collections.shuffle(route.subList(1, last), random);
    }
    for (int i = 0; i < last; i++) {
      int here = route.get(i);
      int next = route.get(i + 1);
      doors.add(random.nextBoolean() ? new int[] {here, next} : new int[] {next, here});
      switches.add(new int[] {route.get(between(0, i)), next});
      switches.add(new int[] {route.get(between(i + 1, last)), here});
    }
    // A near miss: the villa is now unsolvable, or needs a detour through the random pairs.
    if (last > 0 && random.nextInt(3) == 0) {
      switches.remove(random.nextInt(switches.size()));
    }
  }

  /** The pairs may repeat, and may name one room twice. */
  private void addRandomPairs(List<int[]> pairs, int count) {
    for (int i = 0; i < count; i++) {
      pairs.add(new int[] {between(1, rooms), between(1, rooms)});
    }
  }

  private void write(List<int[]> pairs, StringBuilder text) {
    Collections.shuffle(pairs, random);
    for (int[] pair : pairs) {
      text.append(pair[0]).append(' ').append(pair[1]).append('\n');
    }
  }

  private int between(int low, int high) {
    return low + random.nextInt(high - low + 1);
  }
}
