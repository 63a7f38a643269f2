package judge.format.polygon;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import judge.format.KnownWords;

/** Refuses a near miss of an element, an attribute or a tag in problem.xml. */
final class XmlNames {
  // Each line has elements, and then those of their children and attributes that are read.
  private static final String READ =
      """
      problem: judging files assets
      judging: testset input-file output-file run-count treat-points-from-checker-as-percent
      testset: time-limit memory-limit test-count tests groups name
      testset: input-path-pattern output-path-pattern answer-path-pattern
      tests: test
      test: cmd group points sample from-file verdict testset
      groups: group
      group: name points points-policy dependencies
      dependencies: dependency
      files: resources executables
      resources: file
      file: for-types assets stages
      executables: executable
      assets: asset checker interactor validators validator solutions
      validators: validator
      solutions: solution
      checker interactor validator executable: source copy testset type
      solution: source tag extra-tags
      extra-tags: extra-tag
      extra-tag: tag group
      source asset: path type name
      """;
  private static final List<String> NOT_READ = List.of("type", "name", "names");

  private final Map<String, List<String>> read = new HashMap<>();

  XmlNames() {
    for (String line : READ.split("\n")) {
      String[] sides = line.split(": ");
      for (String element : sides[0].split(" ")) {
        read.computeIfAbsent(element, any -> new ArrayList<>())
            .addAll(List.of(sides[1].split(" ")));
      }
    }
  }

  void check(XmlElement element) {
    List<String> names = read.get(element.name());
    if (names != null) {
      TaggedSolutions.KNOWN_TAGS.check(element.attribute("tag"), element::error);
      KnownWords known = new KnownWords(names, NOT_READ);
      element.attributes().keySet().forEach(name -> known.check(name, element::error));
      for (XmlElement child : element.children()) {
        known.check(child.name(), child::error);
        check(child);
      }
    }
  }
}
