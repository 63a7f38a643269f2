package judge.format.folder;

import java.util.List;

/**
 * An input and the files that could be its answer, as paths with slashes. One answer makes a case,
 * none makes a case that cannot be judged, and more are ambiguous.
 */
record Pairing(String name, String input, List<String> answers) {
  boolean answered() {
    return !answers.isEmpty();
  }
}
