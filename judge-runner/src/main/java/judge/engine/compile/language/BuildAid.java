package judge.engine.compile.language;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import judge.engine.cache.BackgroundWork;
import judge.engine.cache.Cache;
import judge.engine.cache.CacheKey;
import judge.engine.compile.Compilation;
import judge.engine.compile.CompileCommand;
import judge.engine.compile.Compiler;
import judge.engine.process.ProgramVariables;
import judge.model.problem.BuildOptions;
import judge.model.problem.Problem;
import judge.support.concurrency.CancelledException;
import judge.support.files.AtomicFile;
import judge.support.files.Folders;
import judge.support.text.ShellWords;

/**
 * A file that only makes builds quicker, such as a precompiled header. No verdict waits for one
 * that can be made afterwards.
 */
final class BuildAid {

  private BuildAid() {}

  /**
   * @param inputs the files that the command reads, by name
   * @param made the name under which the command writes the aid
   * @param kept the name under which builds look for it
   * @param worthMakingNow once this many builds have lacked it, making it at once saves more than
   *     it costs
   */
  record Recipe(
      Map<String, String> inputs,
      CompileCommand command,
      List<String> sources,
      String made,
      String kept,
      int worthMakingNow) {}

  /** The folder that holds the aid and its inputs, if it is there by now. */
  static Optional<Path> find(Compilation compilation, String purpose, Recipe recipe) {
    Compiler compiler = compilation.compiler().unhurried();
    Cache cache = compilation.cache();
    BackgroundWork background = compilation.background();
    String name = compiler.toolchain().key().add(purpose).finish();
    Optional<Path> result = background.result(name);
    if (!cache.has(new CacheKey().add(name).finish()) && result.isEmpty()) {
      Problem problem = compilation.source().problem();
      // A package may choose its flags, so its compiler never runs outside the sandbox.
      boolean later =
          background.isPossible()
              && (problem == null
                  || problem.confinement() == null
                  || compiler.toolchain().homes() == null);
      BuildOptions options = compilation.source().options();
      if (later) {
        // If this command is cut off while it makes the aid, it is still made afterwards.
        background.add(
            name, script(compiler, recipe), ProgramVariables.forCompilers(compiler.environment()));
        if (options.has(BuildOptions.Mode.ONLY_ASK_FOR_AIDS)) {
          throw new CancelledException();
        }
      }
      if (options.has(BuildOptions.Mode.NO_WAIT_FOR_AIDS)
          || (later
              ? background.countWish(name) < recipe.worthMakingNow
              : isFirstToWant(compilation, name))) {
        return Optional.empty();
      }
    }
    Path folder =
        cache
            .get(
                new CacheKey().add(name),
                empty -> {
                  recipe.inputs.forEach(
                      (file, text) -> AtomicFile.write(empty.resolve(file), text));
                  boolean ready =
                      result.isPresent()
                          || compiler.run(recipe.command, empty, "", recipe.sources).succeeded();
                  boolean kept =
                      ready
                          && result
                              .orElse(empty)
                              .resolve(recipe.made)
                              .toFile()
                              .renameTo(empty.resolve(recipe.kept).toFile());
                  result.ifPresent(Folders::delete);
                  Folders.open(empty, /* write= */ false);
                  return "" + kept;
                })
            .folder();
    background.cancel(name);
    return Optional.of(folder).filter(any -> Files.isRegularFile(folder.resolve(recipe.kept)));
  }

  /** An aid costs more than one build saves, so it waits for a second program. */
  private static boolean isFirstToWant(Compilation compilation, String name) {
    String folder = compilation.folder().toString();
    return compilation
        .cache()
        .get(new CacheKey().add("first " + name), any -> folder)
        .note()
        .equals(folder);
  }

  private static List<String> script(Compiler compiler, Recipe recipe) {
    StringBuilder script = new StringBuilder();
    recipe.inputs.forEach(
        (file, text) ->
            script.append(
                "mkdir -p \"$(dirname "
                    + file
                    + ")\" && printf %s "
                    + ShellWords.singleQuoted(text)
                    + " >"
                    + file
                    + " && "));
    return Stream.concat(
            Stream.of("/bin/sh", "-c", script + "exec \"$@\"", "sh"),
            compiler
                .toolchain()
                .command(recipe.command.words(), Path.of("."), "", recipe.sources, ".")
                .stream())
        .toList();
  }
}
