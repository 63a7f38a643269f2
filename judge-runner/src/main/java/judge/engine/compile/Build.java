package judge.engine.compile;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import judge.engine.compile.language.Family;
import judge.engine.compile.language.Language;
import judge.engine.compile.staging.StagedFile;
import judge.engine.compile.staging.Staging;
import judge.engine.compile.staging.WorkingFiles;
import judge.engine.compile.staging.Workspace;
import judge.engine.process.ProgramVariables;
import judge.model.problem.BuildOptions;
import judge.model.problem.BuildOverrides;
import judge.model.result.Detail;
import judge.support.files.Environment;
import org.jspecify.annotations.Nullable;

/**
 * What a program keeps of the build that made it.
 *
 * @param folder null for a ready command
 * @param callersFolder where a user's own command runs; null for any other program
 * @param environment the variables that it runs with, in which sizes are still to be filled in
 * @param library the full paths of the copies of its library folders, as a search path
 * @param judge how its real judge runs it; in a debug build, with the macros of no judge
 */
record Build(
    @Nullable Path folder,
    @Nullable Path callersFolder,
    Set<Trait> traits,
    Map<String, String> environment,
    String library,
    BuildOverrides judge,
    Origin origin,
    Map<String, Path> ownFiles,
    WorkingFiles workingFiles,
    SourceNames names,
    List<Detail> notes) {
  enum Trait {
    DEBUG,
    /** It is a debug build that must not see the property LOCAL. */
    NO_LOCAL,
    /** Its static data passes 2 GiB. */
    HUGE_STATICS
  }

  /** What it was made from; {@link Program} describes each part. */
  record Origin(
      String fingerprint,
      String entryPoint,
      @Nullable Path entryFile,
      List<Path> files,
      List<Path> imports) {}

  static Build ofCommand(Environment users, boolean sandboxed) {
    return new Build(
        null,
        sandboxed ? null : users.folder(),
        Set.of(),
        sandboxed ? ProgramVariables.clean(users) : ProgramVariables.callers(users),
        "",
        BuildOverrides.NONE,
        new Origin("", "", null, List.of(), List.of()),
        Map.of(),
        WorkingFiles.NONE,
        SourceNames.NONE,
        List.of());
  }

  static Build of(
      Source source,
      Compiler compiler,
      Staging staging,
      Workspace workspace,
      Path folder,
      BuildRecord record,
      Origin origin) {
    Language language = compiler.language();
    Set<Trait> traits = EnumSet.noneOf(Trait.class);
    List<String> variables = new ArrayList<>(language.environment());
    if (source.debug()) {
      traits.add(Trait.DEBUG);
      variables.addAll(language.debug().environment());
    }
    if (source.options().has(BuildOptions.Mode.NO_LOCAL)) {
      traits.add(Trait.NO_LOCAL);
    }
    if (record.hugeStatics()) {
      traits.add(Trait.HUGE_STATICS);
    }
    String library =
        staging.libraryNames().stream()
            .map(name -> folder.resolve(name).normalize().toString())
            .collect(Collectors.joining(File.pathSeparator));
    Map<String, Path> ownFiles = new TreeMap<>();
    staging
        .besideSource(file -> file.kind() != StagedFile.Kind.NAMED && file.link() == null)
        .forEach((name, staged) -> ownFiles.put(name, folder.resolve(workspace.placed(staged))));
    SourceNames names =
        workspace.names(folder).withReadInPlace(InputStates.usersFiles(record.outside()).keySet());
    return new Build(
        folder,
        null,
        traits,
        environment(compiler.environment(), variables, library),
        library,
        source.overrides(language).withMacros(Family.macros(source, language).orElse(null)),
        origin,
        ownFiles,
        WorkingFiles.of(language, staging, workspace, folder),
        names,
        notes(source, language, staging, record, names));
  }

  private static Map<String, String> environment(
      Environment users, List<String> variables, String library) {
    Map<String, String> environment = new HashMap<>(ProgramVariables.clean(users));
    for (String variable : variables) {
      String[] parts = variable.replace("{library}", library).split("=", 2);
      if (parts.length == 2 && !parts[1].isEmpty()) {
        environment.put(parts[0], parts[1]);
      }
    }
    return Map.copyOf(environment);
  }

  private static List<Detail> notes(
      Source source, Language language, Staging staging, BuildRecord record, SourceNames names) {
    List<Detail> notes =
        new ArrayList<>(Detail.clipped("compiler warnings", names.translate(record.warnings())));
    List<String> sentences = new ArrayList<>(record.notes());
    Language.Debug debug = language.debug();
    if (source.debug()
        && debug.flags().isEmpty()
        && debug.options().isEmpty()
        && debug.environment().isEmpty()) {
      sentences.add(language.name() + " has no debug build, so it runs as usual");
    } else if (source.debug() && debug.time() * debug.memory() > 1) {
      sentences.add(
          "the limits allow for the debug build's overhead: "
              + debug.time()
              + " times the time"
              + (debug.memory() == 1 ? "" : " and " + debug.memory() + " times the memory"));
    }
    if (source.debug() && !source.options().has(BuildOptions.Mode.NO_WAIT_FOR_AIDS)) {
      boolean online = source.options().has(BuildOptions.Mode.KEEP_ONLINE_JUDGE);
      if (online || source.options().has(BuildOptions.Mode.NO_LOCAL)) {
        sentences.add(
            (online ? "ONLINE_JUDGE stays defined" : "LOCAL is not defined")
                + ", so debug prints that depend on it are off: otherwise the source would open files in place of its streams");
      }
    }
    CompileCommand plain = CompileCommand.of(language);
    if (!source.options().flags().isEmpty()
        && plain.plus(source.options().flags()).words().equals(plain.words())) {
      sentences.add(language.name() + " has no compiler, so --flags is not used");
    }
    if (source.isUsers() && !staging.inOtherLanguages().isEmpty()) {
      sentences.add(
          "the folder was built as "
              + language.name()
              + ", without "
              + EntryPoint.listed(staging.inOtherLanguages()));
    }
    sentences.forEach(sentence -> notes.add(new Detail("note", sentence)));
    return notes;
  }
}
