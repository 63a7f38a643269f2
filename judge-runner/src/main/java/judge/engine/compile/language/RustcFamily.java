package judge.engine.compile.language;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import judge.engine.compile.Compilation;
import judge.engine.compile.CompileCommand;
import judge.engine.compile.Compiler;
import judge.engine.compile.EntryPoint;

/** Rust, whose compiler takes one file and finds the others. */
final class RustcFamily extends Family {
  private final boolean direct;

  /**
   * @param direct whether the compile line starts rustc itself, and not a script that may refuse
   *     flags
   */
  RustcFamily(boolean direct) {
    this.direct = direct;
  }

  @Override
  public boolean importsData(Path file, Language language) {
    return true;
  }

  @Override
  public EntryPoint compile(Compilation compilation) {
    EntryPoint entry = compilation.chooseEntryFile();
    CompileCommand command = compilation.command();
    Compiler.Outcome outcome =
        compilation.run(
            command.plus(direct ? List.of("--emit=link,dep-info=" + MakeRules.FILE) : List.of()));
    compilation.read(MakeRules.take(compilation.folder()));
    compilation.requireSuccess(command, outcome, Optional::empty);
    return entry;
  }

  @Override
  public boolean opensInGdb() {
    return true;
  }
}
