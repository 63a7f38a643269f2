package judge.engine.compile.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.engine.cache.Cache;
import judge.engine.compile.Compilation;
import judge.engine.compile.CompileCommand;
import judge.engine.compile.staging.StagedFile;
import judge.engine.compile.staging.Workspace;
import judge.support.files.AtomicFile;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.TextFiles;
import judge.support.text.Units;

/**
 * Keeps the precompiled form of the header that most contest C++ starts with, which is otherwise
 * most of its compile time.
 */
public final class PrecompiledHeader {
  static final String EVERYTHING = "bits/stdc++.h";
  private static final String STAND_IN_FOLDER = "judge-stand-in";
  private static final String HEADER = "everything.h";
  // The header alone takes about a quarter of this.
  private static final long MIN_CACHE = 400 * Units.MIB;

  private PrecompiledHeader() {}

  /** Writes a bits/stdc++.h for libraries that lack it, such as libc++, and names its folder. */
  public static String writeStandIn(Path folder) {
    AtomicFile.write(
        folder.resolve(STAND_IN_FOLDER).resolve(EVERYTHING),
        TextFiles.resource("/judge/compile/stdc++.h"));
    return STAND_IN_FOLDER;
  }

  /** Whether putting the header before the sources would change nothing but the time taken. */
  private static boolean suits(Cache cache, CompileCommand command, Workspace workspace) {
    String header = command.language().precompile();
    return !header.isEmpty()
        && cache.bound() >= MIN_CACHE
        && command.words().contains("{sources}")
        && command.words().stream().noneMatch(word -> word.matches("-(include|imacros).*"))
        && command.paths().stream().noneMatch(PrecompiledHeader::mayHideStandardHeader)
        && workspace.files().keySet().stream().noneMatch(name -> name.endsWith(header))
        && workspace.files().values().stream()
            .filter(file -> file.unit() && file.origin() != null)
            .allMatch(unit -> startsWith(unit, header));
  }

  private static boolean mayHideStandardHeader(Path folder) {
    Set<String> standard =
        Set.of(TextFiles.resource("/judge/bundle/standard-headers.txt").split("\\s+"));
    return Folders.list(folder).stream()
        .map(FileNames::base)
        .anyMatch(name -> standard.contains(name) || name.matches("bits|ext|sys|debug"));
  }

  /** The header, precompiled for this command, if that has been done. */
  static Optional<Path> of(Compilation compilation, CompileCommand command) {
    if (!suits(compilation.cache(), command, compilation.workspace())) {
      return Optional.empty();
    }
    String header = command.language().precompile();
    Map<String, String> inputs =
        Map.of(
            HEADER,
            "#include <" + header + ">\n",
            STAND_IN_FOLDER + "/" + EVERYTHING,
            TextFiles.resource("/judge/compile/stdc++.h"));
    return BuildAid.find(
            compilation,
            "header " + header + command.words(),
            new BuildAid.Recipe(
                inputs,
                command,
                List.of("-idirafter", STAND_IN_FOLDER, "-c", "-x", "c++-header", HEADER),
                "program",
                HEADER + ".gch",
                /* worthMakingNow= */ 4))
        .map(folder -> folder.resolve(HEADER));
  }

  /**
   * A macro or pragma before the include would bear on the header, so only comments may precede it.
   */
  private static boolean startsWith(StagedFile unit, String header) {
    Matcher text =
        Pattern.compile("\\s+|//[^\\\\\n]*\n|/\\*(?s:.*?)\\*/")
            .matcher(new String(unit.content(), ISO_8859_1));
    while (text.lookingAt()) {
      text.region(text.end(), text.regionEnd());
    }
    return text.usePattern(
            Pattern.compile("#[ \t]*include[ \t]*[<\"]" + Pattern.quote(header) + "[>\"]"))
        .lookingAt();
  }
}
