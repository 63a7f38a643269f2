package judge.command.submit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import judge.engine.process.Executables;
import judge.engine.process.ProgramVariables;
import judge.support.files.Environment;
import judge.support.files.FileNames;
import org.apache.commons.exec.CommandLine;
import org.apache.commons.exec.DefaultExecutor;
import org.apache.commons.exec.ExecuteWatchdog;
import org.apache.commons.exec.PumpStreamHandler;

/** The desktop's clipboard, through whichever of the usual programs is installed and works. */
final class Clipboard {
  private static final Duration MAX_TIME = Duration.ofSeconds(5);
  private static final List<List<String>> COMMANDS =
      List.of(
          List.of("pbcopy"),
          List.of("wl-copy"),
          List.of("xclip", "-selection", "clipboard"),
          List.of("xsel", "--clipboard", "--input"),
          List.of("clip.exe"));

  private Clipboard() {}

  /** Returns whether the text is now on the clipboard. */
  static boolean copy(byte[] text, Environment environment) {
    for (List<String> words : COMMANDS) {
      Optional<Path> program = new Executables(environment).find(words.get(0));
      if (program.isPresent()
          && run(
              program.get(),
              words.subList(1, words.size()),
              encodedFor(program.get(), text),
              environment)) {
        return true;
      }
    }
    return false;
  }

  /** Windows' clip reads the console's code page unless it is given UTF-16. */
  private static byte[] encodedFor(Path program, byte[] utf8) {
    String text = new String(utf8, UTF_8);
    return FileNames.hasExtension(program, "exe") && !text.chars().allMatch(c -> c < 0x80)
        ? text.getBytes(StandardCharsets.UTF_16LE)
        : utf8;
  }

  // Not a Runner's job: on X11 and Wayland a child has to stay alive to hold the text.
  private static boolean run(
      Path program, List<String> arguments, byte[] input, Environment environment) {
    DefaultExecutor executor =
        DefaultExecutor.builder()
            .setExecuteStreamHandler(
                new PumpStreamHandler(null, null, new ByteArrayInputStream(input)))
            .get();
    executor.setWatchdog(ExecuteWatchdog.builder().setTimeout(MAX_TIME).get());
    CommandLine command = new CommandLine(program.toFile());
    arguments.forEach(command::addArgument);
    try {
      return executor.execute(command, ProgramVariables.callers(environment)) == 0;
    } catch (IOException e) {
      return false;
    }
  }
}
