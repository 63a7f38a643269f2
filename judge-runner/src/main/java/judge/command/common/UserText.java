package judge.command.common;

import java.nio.file.Path;
import java.util.stream.IntStream;
import judge.engine.judging.Session;
import judge.engine.tools.DraftCase;
import judge.report.terminal.Terminal;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Invocation;
import judge.support.files.OverwriteGuard;

/** Reads the text that an option such as --input names: a file, or what is typed or piped in. */
public final class UserText {
  public static final String STANDARD_INPUT = "-";

  private UserText() {}

  /**
   * @param what what to ask for on a terminal, such as "input"
   * @param raw whether to keep a byte-order mark and CRLF
   */
  public static byte[] read(
      String file, String what, boolean raw, Session session, Terminal terminal) {
    byte[] text = readAll(file, what, raw, session, terminal);
    if (!raw && contains(text, '\r') && !contains(text, '\n')) {
      throw new BadInputException(
          shown(file) + ": its lines end in CR alone; save it with LF or CRLF line ends");
    }
    return text;
  }

  private static boolean contains(byte[] text, char wanted) {
    return IntStream.range(0, text.length).anyMatch(i -> text[i] == wanted);
  }

  private static byte[] readAll(
      String file, String what, boolean raw, Session session, Terminal terminal) {
    if (!file.equals(STANDARD_INPUT)) {
      return DraftCase.read(Invocation.current().path(file), raw);
    } else if (terminal.isTerminal(0)) {
      String end = FileNames.WINDOWS ? "Ctrl-Z and Enter" : "Ctrl-D";
      terminal.note("Type or paste the " + what + ", then press " + end + " on an empty line.");
    }
    // It may be redirected from a file.
    OverwriteGuard.reads(Path.of("/dev/stdin"));
    return DraftCase.readStandardInput(session, raw);
  }

  /** How messages name the text. */
  public static String shown(String file) {
    return file.equals(STANDARD_INPUT)
        ? "standard input"
        : FileNames.shown(Invocation.current().path(file));
  }
}
