package judge.cli;

import java.nio.file.Path;
import judge.cli.option.OptionTable;
import judge.support.files.AtomicFile;
import judge.support.files.ShippedYaml;
import picocli.CommandLine;

/** The build runs this on its classes folder, to work out once what every start would otherwise. */
public final class BuildTables {
  private BuildTables() {}

  public static void main(String[] args) {
    Path classes = Path.of(args[0]);
    ShippedYaml.compile(classes.resolve("judge/languages.yaml"));
    ShippedYaml.compile(classes.resolve("judge/profile/judges.yaml"));
    AtomicFile.write(
        classes.resolve(OptionTable.RESOURCE.substring(1)),
        OptionTable.of(CommandLine.Model.CommandSpec.forAnnotatedObject(new RunCommand())));
  }
}
