package judge.cli;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import judge.command.common.SourceFiles;
import judge.format.ZipArchive;
import judge.support.files.Environment;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Rewrites the short ways of typing a command into the long ones. */
record ShortForms(Environment environment) {

  /** Puts the command's name first, for {@code help X}, {@code test} and {@code judge a.cpp}. */
  List<String> withCommand(List<String> typed, Collection<String> commands) {
    List<String> words = new ArrayList<>(typed);
    if (!words.isEmpty() && words.get(0).equals("help")) {
      words.remove(0);
      words.add("--help");
    }
    if (words.isEmpty() || commands.contains(words.get(0))) {
      return words;
    } else if (words.get(0).equals("test")) {
      words.set(0, "run");
    } else if (new SourceFiles(environment).isSourceArgument(words.get(0))
        || (words.get(0).startsWith("-")
            && words.stream().noneMatch(commands::contains)
            && words.stream().anyMatch(new SourceFiles(environment)::isSourceArgument))) {
      words.add(0, "run");
    } else if (words.get(0).contains(".") && Files.isRegularFile(environment.path(words.get(0)))) {
      // A zip is a problem. Any other file is told that its language is unknown, or has --language.
      words.addAll(
          0,
          ZipArchive.isOne(environment.path(words.get(0))) ? List.of("run") : List.of("run", "-s"));
    }
    return words;
  }

  /** Turns each source among the arguments into -s, if the command has that option. */
  List<String> withSourceOptions(List<String> words, CommandSpec command) {
    if (command.findOption("-s") == null) {
      return words;
    }
    List<String> rewritten = new ArrayList<>();
    List<String> afterDashes = new ArrayList<>();
    boolean isValue = false;
    for (String word : words) {
      boolean positional = !afterDashes.isEmpty() || (!isValue && !word.startsWith("-"));
      if (positional && new SourceFiles(environment).isSourceArgument(word)) {
        rewritten.add("--source=" + word);
      } else if (!afterDashes.isEmpty() || word.equals("--")) {
        afterDashes.add(word);
      } else {
        rewritten.add(word);
      }
      isValue = !positional && !isValue && takesNextWord(word, command);
    }
    rewritten.addAll(afterDashes);
    return rewritten;
  }

  /** Whether an option, or the last of a cluster such as -vs, is followed by its value. */
  private static boolean takesNextWord(String word, CommandSpec command) {
    if (word.startsWith("--")) {
      return takesValue(command.optionsMap().get(word));
    }
    for (int i = 1; i < word.length(); i++) {
      if (takesValue(command.posixOptionsMap().get(word.charAt(i)))) {
        return i == word.length() - 1;
      }
    }
    return false;
  }

  private static boolean takesValue(@Nullable OptionSpec option) {
    return option != null && option.arity().max() > 0;
  }
}
