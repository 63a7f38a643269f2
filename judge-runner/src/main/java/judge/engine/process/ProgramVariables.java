package judge.engine.process;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import judge.support.files.Environment;

/** The variables that programs get, so that the host's settings cannot change a verdict. */
public final class ProgramVariables {
  // What toolchains need in order to find themselves.
  private static final Pattern NEEDED =
      Pattern.compile(
          "PATH|HOME|TMPDIR|(DY)?LD_LIBRARY_PATH|SDKROOT|DEVELOPER_DIR|CARGO_HOME|GOROOT|DOTNET_ROOT"
              + "|(CONDA|MAMBA|NIX|PYENV|ASDF|MISE|RUSTUP|VOLTA|NVM|SDKMAN)_.*"
              + "|(?i:Path|PATHEXT|SystemRoot|SystemDrive|windir|ComSpec|TEMP|TMP|USERPROFILE"
              + "|(LOCAL)?APPDATA|ProgramData|ProgramFiles.*|PROCESSOR_ARCHITECTURE)");
  // What would bring files or flags into a build without the cache knowing of them.
  private static final Pattern BUILD_INPUTS =
      Pattern.compile(
          "CPATH|(C|CPLUS|OBJC)_INCLUDE_PATH|LIBRARY_PATH|LD_RUN_PATH|CLASSPATH|PYTHON.*|NODE_PATH"
              + "|GO(FLAGS|OS|ARCH)|DEPENDENCIES_OUTPUT|SUNPRO_DEPENDENCIES|CCC_OVERRIDE_OPTIONS");
  // What changes how a runtime prints, recurses or allocates; and credentials for real judges.
  private static final Pattern WITHHELD =
      Pattern.compile(
          "LC_.*|LANGUAGE|.*JAVA.*_OPTIONS|PYTHON(?!PATH|HOME).*|NODE_OPTIONS|MALLOC_.*|POSIXLY_CORRECT|SHELLOPTS|BASH_ENV|JUDGE_.*_(USER|PASSWORD|TOKEN)");
  private static final Map<String, String> FIXED =
      Map.of("LANG", "C.UTF-8", "TZ", "UTC", "JAVA_HOME", System.getProperty("java.home"));

  private ProgramVariables() {}

  /** For the programs that the judge builds. */
  public static Map<String, String> clean(Environment users) {
    return keep(users, NEEDED.asMatchPredicate());
  }

  /** For compilers, which may be wrapper scripts that need any of the user's variables. */
  public static Map<String, String> forCompilers(Environment users) {
    return keep(users, WITHHELD.asMatchPredicate().or(BUILD_INPUTS.asMatchPredicate()).negate());
  }

  /** For a user's ready command, which may rely on a class path or a virtual environment. */
  public static Map<String, String> callers(Environment users) {
    return keep(users, WITHHELD.asMatchPredicate().negate());
  }

  private static Map<String, String> keep(Environment users, Predicate<String> wanted) {
    Map<String, String> kept = new HashMap<>(users.variables());
    kept.keySet().removeIf(wanted.negate());
    kept.putAll(FIXED);
    if (OperatingSystem.current() == OperatingSystem.WINDOWS) {
      // Python would otherwise read and write in the system's code page.
      kept.put("PYTHONUTF8", "1");
    }
    return Map.copyOf(kept);
  }
}
