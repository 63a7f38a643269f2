package judge.cli.option;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import judge.cli.RunCommand;
import judge.report.RerunCommand;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * The typed options that a rerun command repeats: all that {@code judge run} has too, except those
 * that only choose what is run and how it is shown. A new option is therefore repeated by default.
 */
final class RerunFlags {
  private static final List<String> LEFT_OUT_MIXINS = List.of("selection", "reports");
  private static final Set<String> LEFT_OUT =
      Set.of(
          "--source",
          "--command",
          "--jobs",
          "--watch",
          "--remember",
          "--verbose",
          "--input",
          "--output");

  private RerunFlags() {}

  static List<String> of(CommandSpec command) {
    CommandSpec run =
        command.userObject() instanceof RunCommand
            ? command
            : CommandSpec.forAnnotatedObject(new RunCommand());
    List<String> flags = new ArrayList<>();
    for (OptionSpec option : command.commandLine().getParseResult().matchedOptionsSet()) {
      String name = option.longestName();
      if (name.equals("--shard")) {
        // Like --exact, it can hide from the rerun command that a case's name is also a group's.
        flags.add(RerunCommand.EXACT);
      } else if (!isRepeated(name, run)) {
        continue;
      } else if (option.arity().max() == 0) {
        flags.addAll(option.stringValues().contains("false") ? List.of() : List.of(name));
      } else {
        option
            .originalStringValues()
            .forEach(value -> flags.addAll(RerunCommand.option(name, value)));
      }
    }
    return flags;
  }

  static boolean isRepeated(String name, CommandSpec run) {
    if (name.equals(RerunCommand.EXACT)) {
      return true;
    }
    return run.findOption(name) != null
        && !LEFT_OUT.contains(name)
        && LEFT_OUT_MIXINS.stream()
            .allMatch(mixin -> requireNonNull(run.mixins().get(mixin)).findOption(name) == null);
  }
}
