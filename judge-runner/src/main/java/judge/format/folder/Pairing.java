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

  /** Programs often read input.txt and write output.txt, which is then no evidence of anything. */
  boolean looksLikeScratchFiles() {
    return input.matches("(?i)(\\D*/)?(in|inp|input|stdin)(\\.txt)?")
        && answers.stream()
            .anyMatch(answer -> answer.matches("(?i)(.*/)?(std)?out(p|put)?(\\.txt)?"));
  }
}
