package judge.format.icpc;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import judge.format.Remarks;
import judge.model.problem.Tools;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.YamlNode;

/** Finds a package's input and output validators. */
record ValidatorPrograms(Path folder, Metadata metadata, Remarks remarks) {
  /**
   * The custom output validators; none if the default one is used.
   *
   * @param replaced whether the user's own checker stands in for one that is absent
   */
  List<Tools.Helper> output(boolean replaced) {
    List<Path> found = programs("output_validators");
    Path single = folder.resolve("output_validator");
    List<Path> inner = PackageFiles.entries(single);
    if (!inner.isEmpty()) {
      found = inner.size() == 1 && Files.isDirectory(inner.get(0)) ? inner : List.of(single);
    }
    Optional<String> special =
        Stream.of("special_compare", "special_run")
            .filter(key -> metadata.domjudge(key).isPresent())
            .findFirst();
    if (special.isPresent() && !declared() && !replaced) {
      throw new BadInputException(
          folder.resolve("domjudge-problem.ini"),
          special.get()
              + " names a program on a DOMjudge server, which is not supported; set validation in problem.yaml, or give --checker or --compare");
    } else if (declared() && found.isEmpty() && !replaced) {
      YamlNode key = metadata.yaml.get(metadata.is("custom") ? "validation" : "type");
      throw key.error(
          key.key()
              + " calls for a custom output validator, but "
              + (metadata.legacy ? "output_validators/" : "output_validator/")
              + " holds none; "
              + (metadata.is("interactive") ? "--interactor" : "--checker or --compare")
              + " can stand in for it");
    } else if (metadata.is("interactive") && found.size() > 1) {
      throw new BadInputException(
          folder.resolve("output_validators"),
          "holds " + found.size() + " programs; an interactive problem has one");
    } else if (metadata.legacy && !declared() && !found.isEmpty()) {
      remarks.fail(
          "output validator",
          "it is never run, since problem.yaml does not say 'validation: custom'");
      return List.of();
    }
    return found.stream().map(source -> new Tools.Helper(source, Tools.Protocol.ICPC)).toList();
  }

  private List<Path> programs(String name) {
    return PackageFiles.programs(folder.resolve(name), metadata.table);
  }

  /** Whether problem.yaml calls for a custom output validator. */
  boolean declared() {
    return Stream.of("custom", "interactive", "multi-pass").anyMatch(metadata::is);
  }

  List<Tools.Helper> input() {
    List<Path> found = new ArrayList<>(programs("input_validators"));
    found.addAll(programs("input_format_validators"));
    if (found.isEmpty()) {
      remarks.skip("inputs", "the package has no input validator");
    }
    List<Tools.Helper> validators = new ArrayList<>();
    for (Path source : found) {
      List<Path> files = Files.isDirectory(source) ? PackageFiles.entries(source) : List.of(source);
      if (files.stream()
          .allMatch(
              file ->
                  FileNames.extension(file).matches("(?i)ctd|viva")
                      && !metadata.table.isSource(file))) {
        remarks.skip(
            "validator " + FileNames.base(source), "checktestdata and VIVA files are not run");
      } else {
        validators.add(new Tools.Helper(source, Tools.Protocol.ICPC));
      }
    }
    return validators;
  }
}
