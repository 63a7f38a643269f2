package judge.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import judge.cli.option.OptionTable;
import judge.report.terminal.Terminal;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import judge.support.text.Units;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The list of commands. Only the one that is asked for is loaded. */
@Command(
    name = "judge",
    description = "Judges contest solutions locally, as the real judge would.",
    customSynopsis = {
      "judge COMMAND [OPTIONS]",
      "       judge SOURCE [OPTIONS]      short for: judge run -s SOURCE"
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  judge a.cpp                     judge this file on the cases here",
      "  judge a.cpp --debug             the same with sanitizers, showing each case",
      "  judge listen                    make folders for problems from the browser",
      "  judge run b --watch             judge b-two-sum/ again on every save",
      "  judge hack a.cpp                attack it with inputs made from input.spec",
      "  judge stress villa mine.cpp     find and shrink an input that it fails",
      "  judge time villa a.cpp b.cpp    measure which is faster",
      "",
      "'judge help COMMAND' lists the options. 'test' is another name for 'run'.",
      "",
      "Exit status: 0 all as it should be; 1 a solution failed; 2 bad usage or a bad",
      "problem folder; 3 the judge itself failed; 130 or 143 interrupted."
    })
final class Commands {
  private static final List<String> NAMES =
      List.of(
          "run",
          "verify",
          "new",
          "add",
          "spec",
          "hack",
          "stress",
          "shrink",
          "time",
          "grade",
          "export",
          "bundle",
          "submit",
          "listen",
          "doctor",
          "completion");

  private Commands() {}

  private static Action create(String name) {
    return switch (name) {
      case "run" -> new RunCommand();
      case "verify" -> new VerifyCommand();
      case "new" -> new NewCommand();
      case "add" -> new AddCommand();
      case "spec" -> new SpecCommand();
      case "hack" -> new HackCommand();
      case "stress" -> new StressCommand();
      case "shrink" -> new ShrinkCommand();
      case "time" -> new TimeCommand();
      case "grade" -> new GradeCommand();
      case "export" -> new ExportCommand();
      case "bundle" -> new BundleCommand();
      case "submit" -> new SubmitCommand();
      case "listen" -> new ListenCommand();
      case "doctor" -> new DoctorCommand();
      default -> new CompletionCommand();
    };
  }

  static CommandLine all(Environment environment) {
    return of(NAMES, environment);
  }

  private static CommandLine of(List<String> names, Environment environment) {
    CommandLine root = new CommandLine(new Commands());
    addHelp(root);
    root.getCommandSpec()
        .addOption(
            CommandLine.Model.OptionSpec.builder("-V", "--version")
                .versionHelp(true)
                .description("Show the version.")
                .build());
    for (String name : names) {
      CommandLine command = new CommandLine(create(name));
      addHelp(command);
      root.addSubcommand(name, command);
    }
    // A user's text stays text: neither @file nor ${variable} means anything in an argument.
    return root.setExpandAtFiles(false)
        .setInterpolateVariables(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .registerConverter(Duration.class, converter(Units::parseTime))
        .registerConverter(Path.class, converter(environment::path));
  }

  private static void addHelp(CommandLine command) {
    command
        .getCommandSpec()
        .addOption(
            CommandLine.Model.OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
    command
        .getCommandSpec()
        .usageMessage()
        .sortOptions(false)
        .abbreviateSynopsis(true)
        .longOptionsMaxWidth(24);
  }

  /** Makes a parser's {@link IllegalArgumentException} a plain usage error. */
  static <T> CommandLine.ITypeConverter<T> converter(Function<String, T> parser) {
    // A lambda here would keep all of picocli's converters out of the launcher's class archive.
    return new CommandLine.ITypeConverter<>() {
      @Override
      public T convert(String text) {
        try {
          return parser.apply(text);
        } catch (IllegalArgumentException e) {
          throw new CommandLine.TypeConversionException(e.getMessage());
        }
      }
    };
  }

  static Action parse(String[] words, Environment environment) {
    ShortForms shortForms = new ShortForms(environment);
    List<String> args = shortForms.withCommand(List.of(words), NAMES);
    if (!args.isEmpty() && args.get(0).equals("run")) {
      RunCommand run = new RunCommand();
      if (OptionTable.fill(run, args.subList(1, args.size()), environment)) {
        return run;
      }
    }
    // picocli would load java.sql and java.time by reflection, for converters that nothing uses.
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time|nio)\\..*");
    System.setProperty("picocli.disable.closures", "true");
    boolean named = !args.isEmpty() && NAMES.contains(args.get(0));
    CommandLine root = named ? of(args.subList(0, 1), environment) : all(environment);
    if (named) {
      args =
          shortForms.withSourceOptions(
              args, requireNonNull(root.getSubcommands().get(args.get(0))).getCommandSpec());
    }
    // picocli would take the values in --flags -std=c++11 and --case=-v for options.
    root.setAllowOptionsAsOptionParameters(
        args.stream().anyMatch(word -> word.matches("(?s)--flags|-[\\w-]+=-.*")));
    List<CommandLine> parsed = root.parseArgs(args.toArray(String[]::new)).asCommandLineList();
    CommandLine command = parsed.get(parsed.size() - 1);
    if (root.isVersionHelpRequested()) {
      return (terminal, any) -> print(terminal, Version.line());
    } else if (root.isUsageHelpRequested() || command.isUsageHelpRequested()) {
      return (terminal, any) ->
          print(terminal, command.getUsageMessage(CommandLine.Help.Ansi.OFF).stripTrailing());
    } else if (command == root) {
      throw new BadInputException(
          "name a command\n" + root.getUsageMessage(CommandLine.Help.Ansi.OFF).stripTrailing());
    }
    return command.getCommand();
  }

  private static int print(Terminal terminal, String text) {
    terminal.line(text);
    return 0;
  }
}
