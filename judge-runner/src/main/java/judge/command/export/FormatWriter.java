package judge.command.export;

import java.util.List;
import java.util.Map;

/** Writes a problem in one format. */
interface FormatWriter {
  /** Writes all of it, and returns where each solution lies. */
  Map<String, Claim> write(List<Claim> claims);

  /** What it has that only Kattis can run. */
  default List<String> onlyForKattis() {
    return List.of();
  }
}
