package judge.engine.compile.language;

import com.sun.jna.Platform;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import judge.engine.compile.Compilation;
import judge.engine.compile.CompileCommand;
import judge.engine.compile.EntryPoint;
import judge.engine.compile.Program;
import judge.engine.compile.Source;
import judge.engine.compile.SourceNames;
import judge.engine.process.OperatingSystem;
import judge.model.problem.BuildOverrides;
import judge.support.text.Units;

/** C and C++, as GCC and Clang build them. */
final class GccFamily extends Family {
  private final boolean direct;

  /**
   * @param direct whether the compile line starts the compiler itself, and not a script that may
   *     refuse flags
   */
  GccFamily(boolean direct) {
    this.direct = direct;
  }

  @Override
  public Platform platform() {
    return Platform.NATIVE;
  }

  @Override
  public boolean hasHeaders() {
    return true;
  }

  @Override
  public CompileCommand configure(CompileCommand table, Source source) {
    Language language = table.language();
    BuildOverrides overrides = source.overrides(language);
    CompileCommand command =
        macros(source, language)
            .map(
                macros ->
                    table
                        .without("-D" + ONLINE_JUDGE + "(=.*)?")
                        .plus(macros.stream().map(macro -> "-D" + macro).toList()))
            .orElse(table);
    command = overrides.standard() == null ? command : command.withStandard(overrides.standard());
    long stack =
        Program.stack(source.limits(language), language, overrides.stack())
            * (source.debug() ? language.debug().memory() : 1);
    return direct
        ? command.plus(systemFlags(OperatingSystem.current(), stack, source.isTool()))
        : command;
  }

  /** Where a process cannot be given a stack, the linker sets it. */
  static List<String> systemFlags(OperatingSystem system, long stack, boolean tool) {
    long page = 16 * Units.KIB;
    String windowsStack = "-Wl,--stack," + Math.min(stack, Units.GIB);
    return switch (system) {
      // Without -static the program would need MinGW's libraries on PATH. Without FOR_LINUX,
      // testlib would reject the LF in cases.
      case WINDOWS ->
          tool ? List.of("-static", windowsStack, "-DFOR_LINUX") : List.of("-static", windowsStack);
      case MAC ->
          List.of(
              "-Wl,-stack_size,0x"
                  + Long.toHexString((Math.min(stack, 512 * Units.MIB) + page - 1) / page * page));
      default -> List.of();
    };
  }

  /** The linker wants libraries after the sources. */
  @Override
  public List<String> withFlags(List<String> words, List<String> flags) {
    return Stream.concat(words.stream(), flags.stream()).toList();
  }

  @Override
  public EntryPoint compile(Compilation compilation) {
    EntryPoint entry = compilation.chooseEntryFile();
    new GccBuild(compilation, direct).run();
    return entry;
  }

  @Override
  public Optional<String> finding(String errors, Language language, SourceNames names) {
    return DebugFindings.ofSanitizers(errors, names);
  }

  @Override
  public boolean opensInGdb() {
    return true;
  }

  @Override
  public List<String> unmatched(BuildOverrides judge, Language language, Toolchain toolchain) {
    List<String> found = new ArrayList<>();
    if (judge.windows() && OperatingSystem.current() != OperatingSystem.WINDOWS) {
      found.add("its Windows compiler, where long has 32 bits and the headers differ");
    }
    if (judge.standard() == null) {
      found.add("its language standard, which is not known");
    }
    return found;
  }
}
