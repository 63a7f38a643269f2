package judge.cli;

import judge.report.terminal.Terminal;
import judge.support.files.Environment;

/** A command whose options have been read. */
interface Action {
  /** Returns the exit status. Bad input and the judge's own faults are thrown. */
  int execute(Terminal terminal, Environment environment);
}
