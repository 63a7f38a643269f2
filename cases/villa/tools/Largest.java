import java.util.Random;

/**
 * Writes many villas of 10 rooms, for timing. The arguments are DOORS, SWITCHES and COUNT. No door
 * or switch is listed twice.
 */
class Largest {
  private static final int ROOMS = 10;
  private static final Random RANDOM = new Random(321);

  public static void main(String[] args) {
    if (!String.join(" ", args).matches("([1-3]?\\d|4[0-5]) \\d{1,2} [1-9]\\d{0,5}")) {
      System.err.println(
          "usage: Largest DOORS SWITCHES COUNT, with at most 45 doors and 99 switches");
      System.exit(3);
    }
    int doors = Integer.parseInt(args[0]);
    int switches = Integer.parseInt(args[1]);
    for (int left = Integer.parseInt(args[2]); left > 0; left--) {
      StringBuilder text = new StringBuilder(ROOMS + " " + doors + " " + switches + "\n");
      RANDOM
          .ints(0, ROOMS * ROOMS)
          .filter(pair -> pair / ROOMS < pair % ROOMS)
          .distinct()
          .limit(doors)
          .forEach(pair -> write(pair, text));
      RANDOM.ints(0, ROOMS * ROOMS).distinct().limit(switches).forEach(pair -> write(pair, text));
      System.out.print(text.append('\n'));
    }
    System.out.print("0 0 0\n");
  }

  private static void write(int pair, StringBuilder text) {
    text.append(pair / ROOMS + 1).append(' ').append(pair % ROOMS + 1).append('\n');
  }
}
