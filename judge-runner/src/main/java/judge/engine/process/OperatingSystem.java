package judge.engine.process;

/** The system that the judge runs on. */
public enum OperatingSystem {
  LINUX,
  MAC,
  WINDOWS,
  OTHER;

  public static OperatingSystem current() {
    String name = System.getProperty("os.name");
    if (name.equals("Linux")) {
      return LINUX;
    } else if (name.startsWith("Windows")) {
      return WINDOWS;
    }
    return name.startsWith("Mac") ? MAC : OTHER;
  }
}
