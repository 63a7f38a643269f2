package judge.report;

import java.io.IOException;
import java.io.OutputStream;
import judge.model.grade.Gradebook;

/** A kind of report file. To add one, implement this and list it in {@code cli.ReportFormats}. */
public interface ReportFormat {
  /** The files that the results name, such as inputs and kept outputs, still exist. */
  void write(Report report, OutputStream out) throws IOException;

  void write(Gradebook gradebook, OutputStream out) throws IOException;

  /** Whether a file that starts so, read with one char for each byte, is a report of this kind. */
  boolean recognises(String start);
}
