package judge.engine.process;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import judge.support.files.Invocation;

/** The variables that programs get, so that the host's settings cannot change a verdict. */
public final class Environments {
  // What toolchains need in order to find themselves.
  private static final List<String> NEEDED =
      List.of(
          "PATH",
          "HOME",
          "TMPDIR",
          "LD_LIBRARY_PATH",
          "SDKROOT",
          "DEVELOPER_DIR",
          "SystemRoot",
          "PYENV_ROOT",
          "PYENV_VERSION",
          "ASDF_DATA_DIR",
          "RUSTUP_HOME",
          "RUSTUP_TOOLCHAIN",
          "CARGO_HOME");
  // What changes how a runtime prints, recurses or allocates; and credentials for real judges.
  private static final Pattern WITHHELD =
      Pattern.compile(
          "LC_.*|LANGUAGE|.*JAVA.*_OPTIONS|PYTHON(?!PATH|HOME).*|NODE_OPTIONS|MALLOC_.*|POSIXLY_CORRECT|SHELLOPTS|BASH_ENV|JUDGE_.*_(USER|PASSWORD|TOKEN)");
  private static final Map<String, String> FIXED =
      Map.of("LANG", "C.UTF-8", "TZ", "UTC", "JAVA_HOME", System.getProperty("java.home"));

  private Environments() {}

  /** For compilers and what they build. */
  public static Map<String, String> clean() {
    return keep(NEEDED::contains);
  }

  /** For a user's ready command, which may rely on a class path or a virtual environment. */
  public static Map<String, String> callers() {
    return keep(WITHHELD.asMatchPredicate().negate());
  }

  private static Map<String, String> keep(Predicate<String> wanted) {
    Map<String, String> kept = new HashMap<>(Invocation.current().environment());
    kept.keySet().removeIf(wanted.negate());
    kept.putAll(FIXED);
    return Map.copyOf(kept);
  }
}
