package judge.command.common;

import java.nio.file.Path;
import java.util.stream.IntStream;
import judge.engine.judging.DraftCase;
import judge.engine.judging.Session;
import judge.report.terminal.Terminal;
import judge.support.files.AtomicFile;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import judge.support.files.FileNames;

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
          shown(file, session.environment())
              + ": its lines end in CR alone; save it with LF or CRLF line ends");
    }
    return text;
  }

  private static boolean contains(byte[] text, char wanted) {
    return IntStream.range(0, text.length).anyMatch(i -> text[i] == wanted);
  }

  private static byte[] readAll(
      String file, String what, boolean raw, Session session, Terminal terminal) {
    if (!file.equals(STANDARD_INPUT)) {
      return DraftCase.read(session.environment().path(file), raw);
    } else if (terminal.isTerminal(0)) {
      String end = FileNames.WINDOWS ? "Ctrl-Z and Enter" : "Ctrl-D";
      terminal.note("Type or paste the " + what + ", then press " + end + " on an empty line.");
    }
    Path copy = session.scratch().newPath();
    AtomicFile.write(copy, terminal.read(in -> in.readNBytes((int) DraftCase.MAX_BYTES + 1)));
    try {
      return DraftCase.read(copy, raw);
    } catch (BadInputException e) {
      throw new BadInputException(
          String.valueOf(e.getMessage()).replace(FileNames.shown(copy), "standard input"));
    }
  }

  /** How messages name the text. */
  public static String shown(String file, Environment environment) {
    return file.equals(STANDARD_INPUT)
        ? "standard input"
        : environment.path(file).startsWith(environment.cache())
            ? "the search"
            : FileNames.shown(environment.path(file));
  }
}
