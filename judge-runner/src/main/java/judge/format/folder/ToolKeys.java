package judge.format.folder;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import judge.model.problem.ToolCall;
import judge.model.problem.Tools;
import judge.model.spec.Spec;
import judge.support.files.FileNames;
import judge.support.files.YamlNode;
import judge.support.text.ShellWords;
import org.jspecify.annotations.Nullable;

/** Reads the keys of cases.yaml that name a problem's own programs. */
final class ToolKeys {
  private ToolKeys() {}

  static Tools read(YamlNode index) {
    YamlNode solution = index.get("solution");
    YamlNode generator = index.get("generator");
    YamlNode checker = index.get("checker");
    YamlNode manager = index.get("manager");
    if (manager.present() && index.get("interactor").present()) {
      throw manager.error("a problem has a manager or an interactor, not both");
    }
    return Tools.NONE
        .withSolution(
            solution.present() && !StarterMark.isGone(solution.parse(solution::resolve))
                ? solution.path()
                : null)
        .withReference(index.get("reference").present() ? index.get("reference").path() : null)
        .withCheckers(isNone(checker) ? List.of() : helpers(checker))
        .withPipes(pipes(manager, !isNone(checker) && checker.present()))
        .withInteractor(
            manager.present()
                ? Tools.Helper.of(
                    call(manager.isMapping() ? manager.get("source") : manager), Tools.Protocol.CMS)
                : helper(index.get("interactor")).orElse(null))
        .withValidators(helpers(index.get("validator")))
        .withGeneratorCall(generator.present() ? call(generator) : null);
  }

  static boolean isNone(YamlNode checker) {
    return checker.isScalar() && checker.text().strip().equalsIgnoreCase("none");
  }

  private static Optional<Tools.Helper> helper(YamlNode node) {
    if (!node.present()) {
      return Optional.empty();
    } else if (!node.isMapping()) {
      return Optional.of(Tools.Helper.of(call(node), Tools.Protocol.TESTLIB));
    }
    YamlNode protocol = node.allow("source", "protocol").get("protocol");
    return Optional.of(
        Tools.Helper.of(
            call(node.get("source")),
            protocol.present() ? protocol.choice(Tools.Protocol.class) : Tools.Protocol.TESTLIB));
  }

  /** A source and its arguments. The source's path may have backslashes, as on Windows. */
  static ToolCall call(YamlNode node) {
    return node.parse(
        text -> {
          Path whole = node.resolve(text);
          if (Files.exists(whole)) {
            return ToolCall.of(whole);
          }
          String first = text.strip().split("\\s", 2)[0];
          boolean quoted = first.contains("'") || first.contains("\"");
          if (quoted || (first.endsWith("\\") && !first.equals(text.strip()))) {
            return ToolCall.parse(text, node.resolve(""));
          } else if (!Files.exists(node.resolve(first))) {
            throw new IllegalArgumentException(
                "there is no file " + FileNames.shown(node.resolve(first)));
          }
          return new ToolCall(
              node.resolve(first), ShellWords.split(text.strip().substring(first.length())));
        });
  }

  /** A spec as text, or the name of a file that holds one. */
  static @Nullable Spec spec(YamlNode node) {
    if (!node.present()) {
      return null;
    }
    return Spec.isFileName(node.text())
        ? Spec.read(node.path())
        : new Spec(node.message(node.key()), node.text(), null);
  }

  /** One tool, or a list of them. */
  static List<Tools.Helper> helpers(YamlNode node) {
    return node.each().stream().flatMap(one -> helper(one).stream()).toList();
  }

  private static Tools.Pipes pipes(YamlNode manager, boolean hasChecker) {
    YamlNode keys =
        manager.isMapping()
            ? manager.allow("source", "processes", "io", "numbered")
            : YamlNode.absent(Path.of(""));
    if (!keys.get("processes").text("1").matches("[1-9]\\d?")
        || !keys.get("io").text("stdio").matches("(?i)stdio|fifo")) {
      throw manager.error(
          "a manager's processes are a number from 1 to 99, and its io is stdio or fifo");
    }
    int processes = Integer.parseInt(keys.get("processes").text("1"));
    return new Tools.Pipes(
        processes,
        keys.get("io").text("").equalsIgnoreCase("fifo"),
        keys.get("numbered").flag(processes > 1),
        manager.present() && hasChecker);
  }
}
