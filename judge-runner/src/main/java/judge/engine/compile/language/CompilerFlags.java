package judge.engine.compile.language;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import judge.engine.cache.Cache;
import judge.engine.compile.CompileCommand;
import judge.engine.compile.Compiler;

/** Fits a command for GCC or Clang to the version that is installed. Its answers are cached. */
public record CompilerFlags(Compiler compiler, Cache cache) {
  private static final String LATER_SYNTAX = "-Werror=c\\+\\+\\d\\d-extensions";

  /** The command without what this compiler would refuse. Each loss is reported. */
  public CompileCommand fit(
      CompileCommand command, List<String> judgesFlags, Consumer<String> notes) {
    CompileCommand fitted = command;
    String wanted = command.standard().orElse("");
    String used = Standards.nearest(wanted, standard -> accepts("-std=" + standard));
    if (!used.equals(wanted)) {
      fitted = fitted.withStandard(used);
    }
    if (!Standards.same(wanted, used)) {
      notes.accept("this compiler has no -std=" + wanted + ", so -std=" + used + " is used");
    }
    if (command.words().stream().anyMatch(word -> word.matches(LATER_SYNTAX))
        && !accepts("-Werror=c++17-extensions")) {
      fitted = fitted.without(LATER_SYNTAX);
      notes.accept("this compiler cannot refuse the syntax of later standards");
    }
    for (String flag : judgesFlags) {
      if (flag.matches("-[fm].*") && !accepts(flag)) {
        fitted = fitted.without(Pattern.quote(flag));
        notes.accept("this compiler has no " + flag + ", which the judge uses");
      }
    }
    return fitted;
  }

  private boolean accepts(String flag) {
    List<String> question =
        compiler
            .toolchain()
            .resolve(
                List.of(
                    compiler.language().compile().get(0),
                    flag,
                    "-x",
                    flag.contains("++") || flag.contains("constexpr") ? "c++" : "c",
                    "-E",
                    "-"));
    Function<Path, String> ask =
        folder -> {
          Compiler.Outcome answer = compiler.run(question, folder, Map.of(), List.of());
          // A compiler that fails for another reason is found out by the build itself.
          return String.valueOf(
              answer.succeeded() || !answer.text().contains(flag.replaceFirst("^-march=", "")));
        };
    return Boolean.parseBoolean(
        cache.get(compiler.toolchain().key().add("accepts " + question), ask).note());
  }
}
