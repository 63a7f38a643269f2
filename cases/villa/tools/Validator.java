import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/**
 * Checks the villas on standard input. Real inputs are loosely spaced, so only the numbers count.
 * Exits with 0 if they are valid, 1 with the reason if not, and 3 on a failure of its own.
 */
class Validator {
  private static final int MAX_ROOMS = 10;

  private final BufferedReader in =
      new BufferedReader(new InputStreamReader(System.in, StandardCharsets.ISO_8859_1));
  private StringTokenizer words = new StringTokenizer("");
  private int line;

  public static void main(String[] args) {
    try {
      new Validator().validate();
    } catch (Invalid e) {
      System.err.println(e.getMessage());
      System.exit(1);
    } catch (Throwable e) {
      System.err.println("validator failed: " + e);
      System.exit(3);
    }
  }

  private void validate() throws IOException, Invalid {
    int villas = 0;
    while (readVilla()) {
      villas++;
    }
    if (villas == 0) {
      throw invalid("there is no villa before the closing 0 0 0");
    }
    if (hasWord()) {
      throw invalid("there is text after the closing 0 0 0");
    }
  }

  /** Returns false at the closing line. */
  private boolean readVilla() throws IOException, Invalid {
    if (!hasWord()) {
      throw invalid("the input ends without the closing 0 0 0");
    }
    int rooms = number("the number of rooms", 0, MAX_ROOMS);
    int doors = number("the number of doors", 0, Integer.MAX_VALUE);
    int switches = number("the number of switches", 0, Integer.MAX_VALUE);
    if (rooms == 0 && (doors != 0 || switches != 0)) {
      throw invalid("a villa needs at least one room");
    }
    for (long i = 0; i < 2L * doors; i++) {
      number("a door's room", 1, rooms);
    }
    for (long i = 0; i < 2L * switches; i++) {
      number("a switch's room", 1, rooms);
    }
    return rooms != 0;
  }

  private int number(String name, int min, int max) throws IOException, Invalid {
    if (!hasWord()) {
      throw invalid("the input ends before " + name);
    }
    String word = words.nextToken();
    boolean plain = word.length() == 1 || word.charAt(0) != '0';
    long value = 0;
    for (int i = 0; plain && i < word.length(); i++) {
      int digit = word.charAt(i) - '0';
      value = value * 10 + digit;
      plain = digit >= 0 && digit <= 9 && value <= max;
    }
    if (!plain || value < min) {
      throw invalid(name + " is not a plain number from " + min + " to " + max);
    }
    return (int) value;
  }

  private boolean hasWord() throws IOException {
    while (!words.hasMoreTokens()) {
      String text = in.readLine();
      if (text == null) {
        return false;
      }
      line++;
      words = new StringTokenizer(text);
    }
    return true;
  }

  private Invalid invalid(String reason) {
    return new Invalid("line " + Math.max(line, 1) + ": " + reason);
  }

  private static final class Invalid extends Exception {
    Invalid(String message) {
      super(message);
    }
  }
}
