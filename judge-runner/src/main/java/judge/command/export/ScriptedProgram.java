package judge.command.export;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.compile.CompileCommand;
import judge.engine.compile.Program;
import judge.engine.compile.language.Language;
import judge.engine.compile.language.Toolchain;
import judge.model.problem.Limits;
import judge.support.text.ShellWords;
import judge.support.text.Units;

/**
 * A folder of a package whose scripts build and run some tools. DOMjudge keeps only the base names
 * of its files, so they lie side by side, and the build script gives each tool a folder again.
 */
final class ScriptedProgram {
  // Stands for a tool's folder, which is known only when its script runs.
  private static final String HERE = "@here@";

  /**
   * BAPCtools caps a script's address space at this, and a runtime reserves far more than its heap.
   */
  static final long MEMORY = 4 * Units.GIB;

  private static final long HEAP = Units.GIB;

  private final PackageWriter files;
  private final String folder;
  private final StringBuilder build =
      new StringBuilder("#!/bin/sh\nset -e\ncd \"$(dirname \"$0\")\"\n");
  private int tools;

  ScriptedProgram(PackageWriter files, String folder) {
    this.files = files;
    this.folder = folder;
  }

  /** Adds a tool, and returns the shell words that start it where $here is this folder. */
  String add(Path source) {
    ProgramFiles tool = files.tool(source);
    String own = "tool" + ++tools;
    tool.nameFilesAfterClasses();
    tool.texts.forEach(
        (name, text) -> {
          String flat =
              IcpcNames.unused(
                  IcpcNames.allowed(own + "-" + name), one -> files.has(folder + "/" + one));
          String path = own + "/" + name;
          files.writeBytes(folder + "/" + flat, text);
          build.append(
              "mkdir -p" + words(path.replaceFirst("/[^/]*$", "")) + " && cp" + words(flat, path));
          build.append(
              tool.isExecutable(name) || name.matches("build|run")
                  ? " && chmod +x" + words(path) + "\n"
                  : "\n");
        });
    if (Files.isDirectory(source)
        && (tool.texts.containsKey("build") || tool.texts.containsKey("run"))) {
      build.append(
          tool.texts.containsKey("build") ? "(cd " + own + " && ./build && chmod +x run)\n" : "");
      return "\"$here\"/" + own + "/run";
    }
    return compiled(tool, own);
  }

  private String compiled(ProgramFiles tool, String own) {
    Language language = tool.language;
    Program program = tool.build();
    String entry = tool.entry().orElse("");
    String main = language.family().startsAtClass() ? program.entryPoint() : entry;
    List<String> sources = tool.sources().isEmpty() ? List.of(entry) : tool.sources();
    CompileCommand compile = CompileCommand.of(language);
    if (language.family().hasHeaders()) {
      String standard = tool.source.overrides(language).standard();
      compile = (standard == null ? compile : compile.withStandard(standard)).plus(List.of("-I."));
    }
    // With no paths of this machine, the table's commands serve on another.
    Toolchain anywhere = new Toolchain(Map.of(), "", null);
    // A script is only checked by its compile line, for which DOMjudge's build may lack the
    // interpreter.
    if (!compile.words().isEmpty() && !language.run().contains("{dir}/{main}")) {
      build.append(
          "(cd "
              + own
              + " &&"
              + words(anywhere.command(compile.words(), Path.of("."), main, sources, "."))
              + ")\n");
    }
    return anywhere
        .command(
            program.sized(
                language.run(),
                Limits.FOR_TOOLS.with(new Limits.Changes(null, HEAP, null, null, null))),
            Path.of(HERE),
            main,
            sources,
            HERE)
        .stream()
        .map(
            word ->
                Stream.of(word.split(HERE, -1))
                    .map(part -> part.isEmpty() ? "" : words(part).substring(1))
                    .collect(Collectors.joining("\"$here\"/" + own)))
        .collect(Collectors.joining(" "));
  }

  /** The folder of the tool that was added last, as a shell word. */
  String lastFolder() {
    return "\"$here\"/tool" + tools;
  }

  void finish(String run) {
    files.writeScript(folder + "/build", build.toString());
    files.writeScript(folder + "/run", run);
  }

  private static String words(String... words) {
    return words(List.of(words));
  }

  /** The words for a shell, each after a space. */
  static String words(List<String> words) {
    return words.isEmpty() ? "" : " " + ShellWords.join(words, ShellWords.Shell.POSIX);
  }
}
