package judge.format.icpc;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import judge.format.KnownWords;
import judge.model.problem.CaseRules;
import judge.support.files.YamlNode;

/** The YAML files that bear on one place in the test data, nearest first. */
record Settings(List<YamlNode> layers) {

  Settings under(YamlNode nearer) {
    List<YamlNode> all = new ArrayList<>(layers);
    all.add(0, nearer);
    return new Settings(all);
  }

  /** The nearest value under any of a key's names. One that is written empty still overrides. */
  YamlNode get(String... names) {
    for (YamlNode layer : layers) {
      for (YamlNode entry : layer.entries()) {
        if (Stream.of(names).anyMatch(entry.key()::equalsIgnoreCase)) {
          return entry;
        }
      }
    }
    return own().get(names[0]);
  }

  YamlNode own() {
    return layers.get(0);
  }

  /** Flags for validators: words for all of them, {name, flags}, or a map from names to words. */
  static CaseRules.Arguments arguments(List<String> first, YamlNode node) {
    List<String> forAll = new ArrayList<>(first);
    Map<String, List<String>> byName = new HashMap<>();
    if (!node.isMapping()) {
      forAll.addAll(flags(node));
    } else if (node.get("name").isScalar()) {
      new KnownWords("name flags", "").checkKeys(node);
      byName.put(node.get("name").text(), flags(node.get("flags")));
    } else {
      node.entries().forEach(entry -> byName.put(entry.key(), flags(entry)));
    }
    return new CaseRules.Arguments(forAll, byName);
  }

  /** The format splits a line of flags at white space, and knows no quotes. */
  static List<String> flags(YamlNode node) {
    return node.isScalar()
        ? Stream.of(node.text().strip().split("\\s+")).filter(word -> !word.isEmpty()).toList()
        : node.items().stream().map(item -> item.text("")).toList();
  }

  static double number(String text) {
    try {
      return Double.parseDouble(text.strip().replaceFirst("(?i)^([-+]?)\\.?inf$", "$1Infinity"));
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException("'" + text + "' is not a number", e);
    }
  }
}
