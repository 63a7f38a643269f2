package judge.bundle;

import java.util.List;

/** The judge would reject this solution as it is written: the solution's fault, exit status 1. */
public final class Unfit extends RuntimeException {
  private static final int MOST_SHOWN = 50;

  Unfit(String message) {
    super(message);
  }

  Unfit(String headline, List<Fault> faults) {
    super(headline + listed(faults));
  }

  private static String listed(List<Fault> faults) {
    List<String> lines =
        faults.stream().map(Fault::toString).distinct().limit(MOST_SHOWN + 1).toList();
    StringBuilder text = new StringBuilder();
    lines.stream().limit(MOST_SHOWN).forEach(line -> text.append('\n').append(line));
    if (lines.size() > MOST_SHOWN) {
      text.append("\nand more");
    }
    return text.toString().replace("\n", "\n  ");
  }
}
