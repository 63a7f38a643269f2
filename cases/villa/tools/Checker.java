import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/**
 * Replays each plan and accepts any that is legal and as short as the jury's.
 *
 * <p>Speaks the testlib protocol: the arguments are INPUT OUTPUT ANSWER, the message goes to
 * standard error, and the exit status is 0 AC, 1 WA, 2 PE or 3 for a failure of the checker's own.
 */
class Checker {
  private static final int AC = 0;
  private static final int WA = 1;
  private static final int PE = 2;
  private static final int FAILED = 3;

  public static void main(String[] args) {
    int status;
    try {
      status = check(args);
    } catch (Throwable e) {
      // Left uncaught it would exit with 1 and blame the contestant.
      status = report(FAILED, "checker failed: " + e);
    }
    System.exit(status);
  }

  private static int check(String[] args) throws IOException {
    if (args.length != 3) {
      return report(FAILED, "usage: Checker INPUT OUTPUT ANSWER");
    }
    List<Villa> villas;
    try (Words input = new Words(args[0])) {
      villas = Villa.readAll(input);
    } catch (Mistake e) {
      return report(FAILED, "bad input file: " + e.getMessage());
    }
    int[] best = new int[villas.size()];
    try (Words answer = new Words(args[2])) {
      for (int i = 0; i < best.length; i++) {
        best[i] = new Replay(villas.get(i), i + 1, answer).length();
      }
      answer.expectEnd();
    } catch (Mistake e) {
      return report(FAILED, "bad answer file: " + e.getMessage());
    }
    try (Words output = new Words(args[1])) {
      return judge(villas, best, output);
    } catch (Mistake e) {
      return report(WA, e.getMessage());
    }
  }

  private static int judge(List<Villa> villas, int[] best, Words output)
      throws IOException, Mistake {
    for (int i = 0; i < best.length; i++) {
      int length = new Replay(villas.get(i), i + 1, output).length();
      if (length != best[i]) {
        return report(
            length < best[i] ? FAILED : WA,
            String.format(
                "villa %d: the output has %s, but the jury has %s",
                i + 1, describe(length), describe(best[i])));
      }
    }
    output.expectEnd();
    return output.badSpacing == null ? report(AC, "ok") : report(PE, output.badSpacing);
  }

  private static String describe(int length) {
    return length == Replay.NO_PLAN ? "no plan" : "a legal plan of " + length + " steps";
  }

  private static int report(int status, String message) {
    System.err.println(message);
    return status;
  }

  /** Something wrong in a file. Whose fault it is depends on the file. */
  private static final class Mistake extends Exception {
    Mistake(String message) {
      super(message);
    }
  }

  /** Rooms count from 1. Each has one bit for every room it has a door to, or a switch for. */
  private record Villa(int rooms, int[] doors, int[] switches) {
    static List<Villa> readAll(Words input) throws IOException, Mistake {
      List<Villa> villas = new ArrayList<>();
      while (!input.word.isEmpty()) {
        int rooms = input.number(0, 10);
        int most = rooms == 0 ? 0 : Integer.MAX_VALUE;
        int doorCount = input.number(0, most);
        int switchCount = input.number(0, most);
        if (rooms == 0) {
          break;
        }
        Villa villa = new Villa(rooms, new int[rooms + 1], new int[rooms + 1]);
        villa.readPairs(input, doorCount, villa.doors, true);
        villa.readPairs(input, switchCount, villa.switches, false);
        villas.add(villa);
      }
      if (villas.isEmpty()) {
        throw new Mistake("there is no villa");
      }
      return villas;
    }

    private void readPairs(Words input, int count, int[] pairs, boolean bothWays)
        throws IOException, Mistake {
      for (int i = 0; i < count; i++) {
        int from = input.number(1, rooms);
        int to = input.number(1, rooms);
        pairs[from] |= 1 << to;
        if (bothWays) {
          pairs[to] |= 1 << from;
        }
      }
    }
  }

  /** Reads the text for one villa and walks through it. */
  private static final class Replay {
    /** Longer than any plan. */
    static final int NO_PLAN = Integer.MAX_VALUE;

    private final Villa villa;
    private final int number;
    private final Words text;
    private int room = 1;
    private int lights = 1 << 1;
    private int step;

    Replay(Villa villa, int number, Words text) {
      this.villa = villa;
      this.number = number;
      this.text = text;
    }

    /** Returns the length of the plan, once it has proved legal, or NO_PLAN. */
    int length() throws IOException, Mistake {
      try {
        return read();
      } catch (Mistake e) {
        String where = step == 0 ? "" : ", step " + step;
        throw new Mistake("villa " + number + where + ", " + e.getMessage());
      }
    }

    private int read() throws IOException, Mistake {
      text.expect(number == 1 ? "" : "\n\n", "Villa", "#".concat(Integer.toString(number)));
      text.expect("\n", "The", "problem");
      if (text.either(" ", "cannot", "can")) {
        text.expect(" ", "be", "solved.");
        return NO_PLAN;
      }
      text.expect(" ", "be", "solved", "in");
      int length = text.number(" ", 0, NO_PLAN - 1, "");
      text.expect(" ", "steps:");
      for (step = 1; step <= length; step++) {
        if (text.word.isEmpty() || text.word.equals("Villa")) {
          throw text.mistake("the plan stops short of the " + length + " steps it announces");
        }
        takeStep();
      }
      if (text.word.equals("-")) {
        text.take("\n");
        throw text.mistake("the plan goes on past the " + length + " steps it announces");
      }
      step = 0;
      checkArrival();
      return length;
    }

    private void takeStep() throws IOException, Mistake {
      text.expect("\n", "-");
      if (text.either(" ", "Move", "Switch")) {
        text.expect(" ", "to", "room");
        move(text.number(" ", 1, villa.rooms, "."));
      } else {
        boolean on = text.either(" ", "on", "off");
        text.expect(" ", "light", "in", "room");
        toggle(text.number(" ", 1, villa.rooms, "."), on);
      }
    }

    private void move(int to) throws Mistake {
      if (!has(villa.doors[room], to)) {
        throw text.mistake("there is no door from room " + room + " to room " + to);
      }
      if (!has(lights, to)) {
        throw text.mistake("moves into room " + to + ", which is dark");
      }
      room = to;
    }

    private void toggle(int light, boolean on) throws Mistake {
      if (!has(villa.switches[room], light)) {
        throw text.mistake("room " + room + " has no switch for the light in room " + light);
      }
      if (has(lights, light) == on) {
        throw text.mistake("the light in room " + light + " is already " + (on ? "on" : "off"));
      }
      if (light == room) {
        throw text.mistake("switches off the light in room " + room + " while standing there");
      }
      lights ^= 1 << light;
    }

    private void checkArrival() throws Mistake {
      if (room != villa.rooms) {
        throw text.mistake("the plan ends in room " + room + ", not in room " + villa.rooms);
      }
      if (lights != 1 << room) {
        int light = Integer.numberOfTrailingZeros(lights ^ 1 << room);
        throw text.mistake("the plan ends with the light in room " + light + " still on");
      }
    }

    private static boolean has(int rooms, int room) {
      return (rooms >> room & 1) != 0;
    }
  }

  /** A file as words and the gaps between them, in constant memory. CRLF counts as LF. */
  private static final class Words implements AutoCloseable {
    /** Words and gaps are clipped here, well above the longest that can be right. */
    private static final int CLIP = 24;

    /** The next word, not yet taken; empty at the end of the file. */
    String word;

    /** Describes the first gap that was not the expected one; null while there is none. */
    String badSpacing;

    private final InputStream in;
    private final byte[] buffer = new byte[1 << 16];
    private int position;
    private int limit;
    private String gap;
    private long wordLine = 1;
    private long takenLine = 1;

    Words(String file) throws IOException {
      in = new FileInputStream(file);
      advance();
    }

    /** Takes these words: the first after the given gap, the others after one space. */
    void expect(String gapBefore, String... words) throws IOException, Mistake {
      for (int i = 0; i < words.length; i++) {
        if (!word.equals(words[i])) {
          throw unexpected(quote(words[i]));
        }
        take(i == 0 ? gapBefore : " ");
      }
    }

    /** Takes one of two words, and tells whether it was the first. */
    boolean either(String gapBefore, String first, String second) throws IOException, Mistake {
      boolean isFirst = word.equals(first);
      if (!isFirst && !word.equals(second)) {
        throw unexpected(quote(first) + " or " + quote(second));
      }
      take(gapBefore);
      return isFirst;
    }

    /** Takes a number of the input, where any gap will do. */
    int number(int min, int max) throws IOException, Mistake {
      return number(gap, min, max, "");
    }

    /** Takes a number in plain decimal form with the suffix attached. */
    int number(String gapBefore, int min, int max, String suffix) throws IOException, Mistake {
      int digits = word.length() - suffix.length();
      boolean plain = word.endsWith(suffix) && (digits == 1 || digits > 1 && word.charAt(0) != '0');
      long value = 0;
      for (int i = 0; plain && i < digits; i++) {
        int digit = word.charAt(i) - '0';
        value = value * 10 + digit;
        plain = digit >= 0 && digit <= 9 && value <= max;
      }
      if (!plain || value < min) {
        String then = suffix.isEmpty() ? "" : " followed by " + quote(suffix);
        throw unexpected("a number from " + min + " to " + max + then);
      }
      take(gapBefore);
      return (int) value;
    }

    void expectEnd() throws IOException, Mistake {
      if (!word.isEmpty()) {
        throw unexpected("nothing after the last villa");
      }
      take("\n\n");
    }

    void take(String gapBefore) throws IOException {
      if (badSpacing == null && !gap.equals(gapBefore)) {
        noteBadSpacing(gapBefore);
      }
      takenLine = wordLine;
      advance();
    }

    /** Blames the line of the last word taken. */
    Mistake mistake(String reason) {
      return new Mistake("line " + takenLine + ": " + reason);
    }

    private Mistake unexpected(String expected) {
      return new Mistake("line " + wordLine + ": expected " + expected + ", found " + next());
    }

    private void noteBadSpacing(String expected) {
      badSpacing =
          String.format(
              "line %d: expected %s before %s, found %s",
              takenLine, quote(expected), next(), quote(gap));
    }

    private String next() {
      return word.isEmpty() ? "the end of the file" : quote(word);
    }

    private static String quote(String text) {
      StringBuilder quoted = new StringBuilder("\"");
      for (char c : text.toCharArray()) {
        switch (c) {
          case '\n' -> quoted.append("\\n");
          case '\r' -> quoted.append("\\r");
          case '\t' -> quoted.append("\\t");
          default -> quoted.append(c < ' ' || c > '~' ? String.format("\\x%02x", (int) c) : c);
        }
      }
      return quoted.append(text.length() < CLIP ? "\"" : "...\"").toString();
    }

    private void advance() throws IOException {
      StringBuilder text = new StringBuilder();
      while (isSpace(peek())) {
        char c = (char) buffer[position++];
        wordLine += c == '\n' ? 1 : 0;
        if (text.length() < CLIP && !(c == '\r' && peek() == '\n')) {
          text.append(c);
        }
      }
      gap = text.toString();
      text.setLength(0);
      // A clipped word matches nothing, so the rest of it is never needed.
      while (text.length() < CLIP && peek() >= 0 && !isSpace(peek())) {
        text.append((char) (buffer[position++] & 0xFF));
      }
      word = text.toString();
    }

    private static boolean isSpace(int c) {
      return c == ' ' || c >= '\t' && c <= '\r';
    }

    private int peek() throws IOException {
      if (position == limit) {
        position = 0;
        limit = in.read(buffer);
      }
      return limit < 0 ? -1 : buffer[position] & 0xFF;
    }

    @Override
    public void close() throws IOException {
      in.close();
    }
  }
}
