package judge.report.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Set;
import java.util.concurrent.FutureTask;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import judge.engine.process.Screen;
import judge.model.problem.Verdict;
import judge.model.result.Outcome;
import judge.support.concurrency.Interruption;
import judge.support.concurrency.Tasks;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Invocation;
import judge.support.files.JudgeFaultException;
import judge.support.text.SafeText;
import org.apache.commons.io.function.IOFunction;

/**
 * Standard output for results and standard error for progress. All text is made safe on its way
 * out, so callers pass foreign text as it is. Safe for many threads.
 */
public final class Terminal {
  /** Standard output's reader has gone, as after {@code | head}. The command ends in silence. */
  public static final class ClosedPipeException extends RuntimeException {}

  /** How a piece of a line looks when colour is on. */
  public enum Style {
    PLAIN("0"),
    BOLD("1"),
    FAINT("2"),
    GOOD("1;32"),
    BAD("1;31"),
    WARNING("1;33"),
    FAULT("1;35"),
    /** A program's standard error, which keeps its own colours. */
    PROGRAMS("0");

    private final String code;

    Style(String code) {
      this.code = code;
    }

    public Span of(String text) {
      return new Span(this, text);
    }

    public static Style of(Outcome.Kind outcome, Verdict verdict) {
      return outcome == Outcome.Kind.PARTIAL ? WARNING : of(verdict);
    }

    public static Style of(Verdict verdict) {
      return switch (verdict) {
        case AC -> GOOD;
        case PE, TLE, MLE, OLE -> WARNING;
        case NJ -> BOLD;
        case JE -> FAULT;
        default -> BAD;
      };
    }
  }

  /** Text in one style. */
  public record Span(Style style, String text) {}

  private static final String ERASE_LINE = "\r\033[K";
  private static final String CLEAR_SCREEN = "\033[H\033[2J";
  private static final int PROGRESS_WIDTH = 78;
  private static final int PANE_WIDTH = 90;
  private static final int PANE_ROWS = 30;
  private static final int LOG_ROWS = 50;
  private static final String COLOUR =
      "\033\\[(?:(?:[34]8;5;\\d{1,3}|[34]8;2(?:;\\d{1,3}){3}|0?[0-47]|2[2-47]|[349][0-79]|10[0-7])(?:;|(?=m))){0,8}m";

  private final InputStream in;
  private final OutputStream out;
  private final PrintStream err;
  private final Set<Integer> terminals;
  private final boolean capable;
  private final boolean colour;
  private final boolean live;
  private boolean progressShown;
  private int linesLeft = Integer.MAX_VALUE;

  public Terminal(Invocation invocation) {
    in = invocation.in();
    out = invocation.out();
    err = new PrintStream(invocation.err(), true, UTF_8);
    terminals = invocation.terminals();
    capable = !invocation.environment().variable("TERM").orElse("").equals("dumb");
    colour =
        capable && terminals.contains(1) && invocation.environment().variable("NO_COLOR").isEmpty();
    live = capable && terminals.contains(2);
  }

  /** Whether descriptor 0, 1 or 2 is a terminal. */
  public boolean isTerminal(int descriptor) {
    return terminals.contains(descriptor);
  }

  /** A line of results. */
  public void line(String text) {
    line(Style.PLAIN.of(text));
  }

  public void line(Span... spans) {
    StringBuilder line = new StringBuilder();
    for (Span span : spans) {
      if (span.style() == Style.PROGRAMS && terminals.contains(1)) {
        line.append(withOwnColours(span.text()));
        continue;
      }
      String text = SafeText.text(span.text());
      line.append(
          colour && span.style() != Style.PLAIN
              ? "\033[" + span.style().code + "m" + text + "\033[0m"
              : text);
    }
    if (linesLeft == Integer.MAX_VALUE) {
      bytes(line.append('\n').toString().getBytes(UTF_8));
      return;
    }
    for (String row : line.toString().split("\n", -1)) {
      boolean had = linesLeft >= 0;
      String shown = SafeText.clip(row, 2 * PANE_WIDTH - 1);
      linesLeft -= 1 + shown.replaceAll("\033\\[[\\d;]*m", "").length() / PANE_WIDTH;
      bytes(
          (!had
                  ? ""
                  : linesLeft >= 0
                      ? shown + (colour ? "\033[0m\n" : "\n")
                      : "       … run without --watch for the rest\n")
              .getBytes(UTF_8));
    }
  }

  /**
   * Only what sets a colour or a weight gets through, and it ends with the text. The erasure that
   * grep puts after a colour is dropped.
   */
  private String withOwnColours(String text) {
    StringBuilder shown = new StringBuilder();
    int from = 0;
    for (MatchResult code :
        Pattern.compile("(" + COLOUR + ")(?:\033\\[K)?").matcher(text).results().toList()) {
      shown
          .append(SafeText.text(text.substring(from, code.start())))
          .append(colour ? code.group(1) : "");
      from = code.end();
    }
    return shown + SafeText.text(text.substring(from)) + (colour && from > 0 ? "\033[0m" : "");
  }

  /** How many lines the screen has, or would have if the results went to one. */
  public int rows() {
    int rows = isTerminal(1) ? Screen.rows() : 0;
    return rows > 0 ? rows : isTerminal(1) ? PANE_ROWS : LOG_ROWS;
  }

  /** Drops what the work prints beyond so many rows of a small pane. */
  public void atMost(int rows, Runnable printing) {
    linesLeft = rows;
    try {
      printing.run();
    } finally {
      linesLeft = Integer.MAX_VALUE;
    }
  }

  /** Results that must arrive byte for byte, such as a file's content. */
  public synchronized void bytes(byte[] bytes) {
    clearProgress();
    try {
      out.write(bytes);
    } catch (IOException e) {
      if (String.valueOf(e.getMessage())
          .matches("(?s).*(Broken pipe|The pipe (is being closed|has been ended)).*")) {
        throw new ClosedPipeException();
      }
      throw new JudgeFaultException("cannot write to standard output", e);
    }
  }

  /** A line on standard error: a warning, an error, or what the command is doing. */
  public synchronized void note(String text) {
    clearProgress();
    err.print(SafeText.text(text) + "\n");
  }

  /**
   * Asks on standard error, and returns whether the user typed yes. Standard input must be a
   * terminal.
   */
  public synchronized boolean confirm(String question) {
    clearProgress();
    err.print(SafeText.text(question) + " [y/N] ");
    return new String(
            read(
                stream ->
                    String.valueOf(
                            new BufferedReader(new InputStreamReader(stream, UTF_8)).readLine())
                        .getBytes(UTF_8)),
            UTF_8)
        .strip()
        .matches("(?i)y|yes");
  }

  /** Reads standard input, in a way that Ctrl-C can end. */
  public byte[] read(IOFunction<InputStream, byte[]> reader) {
    FutureTask<byte[]> reading =
        new FutureTask<>(
            () -> {
              try {
                return reader.apply(in);
              } catch (IOException e) {
                throw new BadInputException("standard input: " + FileNames.reason(e));
              }
            });
    // Ctrl-C cannot wake a thread that reads a terminal, so this one only waits.
    Thread thread = new Thread(reading);
    thread.setDaemon(true);
    thread.start();
    while (!reading.isDone()) {
      Interruption.pause(10);
    }
    return Tasks.await(reading);
  }

  public InputStream input() {
    return in;
  }

  /** Standard output or standard error itself, for a file that an option sends there. */
  public OutputStream stream(int descriptor) {
    return descriptor == 1 ? out : err;
  }

  /** A status that the next output replaces. It is shown on a terminal only. */
  public synchronized void progress(String text) {
    if (live) {
      err.print(ERASE_LINE + SafeText.clip(SafeText.line(text), PROGRESS_WIDTH));
      progressShown = true;
    }
  }

  /** Empties the screen and puts the cursor at the top, if the results go to a terminal. */
  public void clearScreen() {
    if (capable && isTerminal(1)) {
      bytes(CLEAR_SCREEN.getBytes(UTF_8));
    }
  }

  public synchronized void clearProgress() {
    if (progressShown) {
      err.print(ERASE_LINE);
      progressShown = false;
    }
  }
}
