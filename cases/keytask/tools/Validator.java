import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/**
 * Checks the maps on standard input, allowing blank lines anywhere and spaces at line ends. Exits
 * with 0 if they are valid, 1 with the reason if not, and 3 on a failure of its own.
 */
class Validator {
  private static final int MAX_SIDE = 100;
  private static final String SQUARES = "#.*XBYRGbyrg";

  private final BufferedReader in =
      new BufferedReader(new InputStreamReader(System.in, StandardCharsets.ISO_8859_1));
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
    int maps = 0;
    while (readMap()) {
      maps++;
    }
    if (maps == 0) {
      throw invalid("there is no map before the closing 0 0");
    }
    if (!nextLine().isEmpty()) {
      throw invalid("there is text after the closing 0 0");
    }
  }

  /** Returns false at the closing line. */
  private boolean readMap() throws IOException, Invalid {
    StringTokenizer header = new StringTokenizer(nextLine());
    if (!header.hasMoreTokens()) {
      throw invalid("the input ends without the closing 0 0");
    }
    if (header.countTokens() != 2) {
      throw invalid("expected the numbers of rows and columns");
    }
    int rows = side("rows", header.nextToken());
    int columns = side("columns", header.nextToken());
    if (rows == 0 && columns == 0) {
      return false;
    }
    if (rows == 0 || columns == 0) {
      throw invalid("a map needs at least one row and one column");
    }
    int starts = 0;
    for (int r = 0; r < rows; r++) {
      starts += readRow(columns);
      if (starts > 1) {
        throw invalid("the map has more than one start");
      }
    }
    if (starts == 0) {
      throw invalid("the map that ends here has no start");
    }
    return true;
  }

  /** Returns the number of starts in the row. */
  private int readRow(int columns) throws IOException, Invalid {
    String row = nextLine();
    if (row.isEmpty()) {
      throw invalid("the input ends inside a map");
    }
    if (row.length() != columns) {
      throw invalid("the row has " + row.length() + " characters, not " + columns);
    }
    int starts = 0;
    for (int c = 0; c < columns; c++) {
      if (SQUARES.indexOf(row.charAt(c)) < 0) {
        throw invalid("column " + (c + 1) + " is not one of " + SQUARES);
      }
      starts += row.charAt(c) == '*' ? 1 : 0;
    }
    return starts;
  }

  private int side(String name, String word) throws Invalid {
    boolean plain = word.length() == 1 || word.charAt(0) != '0';
    int value = 0;
    for (int i = 0; plain && i < word.length(); i++) {
      int digit = word.charAt(i) - '0';
      value = value * 10 + digit;
      plain = digit >= 0 && digit <= 9 && value <= MAX_SIDE;
    }
    if (!plain) {
      throw invalid("the number of " + name + " is not a plain number up to " + MAX_SIDE);
    }
    return value;
  }

  /** Returns the next line that is not blank, or an empty string at the end of the input. */
  private String nextLine() throws IOException {
    for (String text = in.readLine(); text != null; text = in.readLine()) {
      line++;
      int end = text.length();
      while (end > 0 && (text.charAt(end - 1) == ' ' || text.charAt(end - 1) == '\t')) {
        end--;
      }
      if (end > 0) {
        return text.substring(0, end);
      }
    }
    return "";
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
