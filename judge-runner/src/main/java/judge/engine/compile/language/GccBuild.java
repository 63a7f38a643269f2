package judge.engine.compile.language;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.compile.Compilation;
import judge.engine.compile.CompileCommand;
import judge.engine.compile.Compiler;
import judge.engine.compile.Source;
import judge.engine.compile.staging.StagedFile;
import judge.engine.compile.staging.Staging;
import judge.support.text.SafeText;

/**
 * One build with GCC or Clang, which are asked what they read and tried again where a flag cures a
 * failure.
 */
final class GccBuild {
  private static final String SANITIZE = "-f(no-)?sanitize.*";
  private static final String CLANG_LIST = "judge-read.txt";
  private static final Pattern MICROSOFT_TYPE = Pattern.compile("error: .*\\b__?int64\\b");
  // A line of the linker's --trace, such as "/lib/libk.a", "(/lib/libk.a)k.o" or "-lk
  // (/lib/libk.so)".
  private static final Pattern LINKED =
      Pattern.compile(
          "(?m)^(?:-l\\S+ )?\\(?((?:[A-Za-z]:)?[^:()\\n]+?\\.(?:a|o|so[\\d.]*|dylib|tbd|lib|dll))(?:[()].*)?\\r?\\n");

  private static final Pattern UNDEFINED =
      Pattern.compile("(?m)undefined (?:reference to|symbol:) [`'‘]?(.+?)['’]?$");

  private final Compilation compilation;
  private final Source source;
  private final Language language;
  private final boolean direct;
  private final List<String> searchFlags = new ArrayList<>();
  private final Map<String, String> variables = new HashMap<>();

  GccBuild(Compilation compilation, boolean direct) {
    this.compilation = compilation;
    this.source = compilation.source();
    this.language = compilation.compiler().language();
    this.direct = direct;
    setSearchPath(compilation.staging());
  }

  /**
   * Headers are looked for among the copies first, and then in the real folders, for a name that no
   * source spells out.
   */
  private void setSearchPath(Staging staging) {
    List<String> includePath = new ArrayList<>();
    if (Files.isDirectory(source.path()) || compilation.workspace().has(StagedFile.Kind.ADDED)) {
      includePath.add(staging.homeName());
    }
    includePath.addAll(staging.libraryNames());
    // The source's folder comes after the system's, where a program called map cannot hide <map>.
    List<String> last = new ArrayList<>(List.of(staging.homeName()));
    staging.realFolders().forEach(real -> last.add(real.toString()));
    if (staging.search().isNamed("stdc++.h")) {
      last.add(PrecompiledHeader.writeStandIn(compilation.folder()));
    }
    last.removeAll(includePath);
    if (direct) {
      last.stream().distinct().forEach(place -> searchFlags.addAll(List.of("-idirafter", place)));
    } else {
      includePath.addAll(last);
    }
    language
        .libraries()
        .forEach(
            (header, words) ->
                searchFlags.addAll(staging.search().isNamed(header) ? words : List.of()));
    // A variable reaches the compiler through any script or compile line.
    if (!includePath.isEmpty()) {
      variables.put("CPATH", String.join(File.pathSeparator, includePath));
    }
  }

  void run() {
    CompileCommand command =
        direct
            ? new CompilerFlags(compilation.compiler(), compilation.cache())
                .fit(compilation.command(), source.overrides(language).flags(), compilation::note)
            : compilation.command();
    Compiler.Outcome outcome = compile(command);
    if (source.debug()
        && command.words().stream().anyMatch(word -> word.matches(SANITIZE))
        && compilation.compilerFault(command, outcome).isPresent()) {
      // MinGW has no sanitizer libraries, but can still stop at undefined behaviour.
      command =
          command
              .without(SANITIZE)
              .plus(List.of("-fsanitize=undefined", "-fsanitize-undefined-trap-on-error"));
      compilation.note(
          "this compiler has no sanitizer libraries: memory errors go unseen, and undefined behaviour stops the program without naming a line");
      outcome = compile(command);
    }
    if (!outcome.succeeded()
        && !outcome.limited()
        && outcome.text().contains("relocation truncated to fit: R_X86_64")) {
      compilation.markHugeStatics();
      outcome = compile(command.plus(List.of("-mcmodel=medium")));
    }
    CompileCommand used = command;
    String errors = outcome.text();
    compilation.requireSuccess(
        used,
        outcome,
        () ->
            UNDEFINED
                .matcher(errors)
                .results()
                .map(found -> "nothing defines " + SafeText.clip(found.group(1), 200))
                .findFirst()
                .or(() -> olderJudge(used, errors)));
  }

  private Compiler.Outcome compile(CompileCommand command) {
    Optional<Path> header =
        PrecompiledHeader.of(compilation, command.plus(source.options().flags()));
    Compiler.Outcome outcome = compile(command, header);
    // Clang refuses a precompiled header that has been moved, which is no fault of the source's.
    boolean refused =
        !outcome.succeeded()
            && header.filter(file -> outcome.text().contains(file + ".gch")).isPresent();
    return refused ? compile(command, Optional.empty()) : outcome;
  }

  private Compiler.Outcome compile(CompileCommand command, Optional<Path> header) {
    Map<String, String> asking = new HashMap<>(variables);
    asking.putAll(
        Map.of(
            "SUNPRO_DEPENDENCIES",
            MakeRules.FILE,
            "CC_PRINT_HEADERS",
            "1",
            "CC_PRINT_HEADERS_FILE",
            CLANG_LIST));
    boolean traced =
        direct
            && command.plus(source.options().flags()).words().stream()
                .anyMatch(word -> word.matches("-l(?!m$).*"));
    Compiler.Outcome outcome =
        compilation.run(
            command.plus(searchFlags).plus(traced ? List.of("-Wl,-t") : List.of()),
            header.map(file -> List.of("-include", file.toString())).orElse(List.of()),
            header.map(Path::getParent).stream().toList(),
            asking);
    Optional<List<String>> headers =
        MakeRules.take(compilation.folder())
            .or(
                () ->
                    MakeRules.takeText(compilation.folder().resolve(CLANG_LIST))
                        .map(list -> list.replace("\\\\", "\\").lines().toList()));
    // The compiler's own object files are gone by now.
    Stream<String> linked =
        LINKED
            .matcher(traced ? outcome.text() : "")
            .results()
            .map(line -> line.group(1))
            .filter(file -> new File(file).isFile());
    compilation.read(headers.map(names -> Stream.concat(names.stream(), linked).toList()));
    return traced ? outcome.withText(LINKED.matcher(outcome.text()).replaceAll("")) : outcome;
  }

  private Optional<String> olderJudge(CompileCommand command, String errors) {
    boolean chosen =
        source.overrides(language).standard() != null
            || source.options().flags().stream().anyMatch(flag -> flag.startsWith("-std="));
    if (chosen || source.isTool() || source.isAlone()) {
      return Optional.empty();
    } else if (MICROSOFT_TYPE.matcher(errors).find()) {
      return Optional.of("__int64 is known only to judges that run on Windows: try --as hdu");
    }
    Function<String, Compiler.Outcome> check =
        standard ->
            compilation.run(
                command
                    .withStandard(standard)
                    .plus(searchFlags)
                    .plus(List.of("-fsyntax-only", "-w")),
                List.of(),
                List.of(),
                variables);
    return command
        .standard()
        .flatMap(used -> Standards.curing(used, errors, check))
        .map(
            older ->
                "it compiles under the older standard "
                    + older.replace("gnu", "C")
                    + ": try --flags=-std="
                    + older
                    + (older.equals("gnu++11")
                        ? ", or --as uva"
                        : ", or --as with an older judge"));
  }
}
