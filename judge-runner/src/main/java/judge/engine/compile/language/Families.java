package judge.engine.compile.language;

import java.util.List;
import java.util.function.Function;
import judge.support.files.YamlNode;

/** Gives each row of the table of languages its family. */
final class Families {
  private static final String GCC =
      "(.*[-/\\\\])?(g?cc|[gc]\\+\\+|clang(\\+\\+)?)(-[\\w.-]+)?(\\.exe)?";

  private enum Name {
    GCC,
    JAVAC,
    RUSTC,
    OTHER
  }

  private Families() {}

  /** A row that names no family gets the one that its commands show. */
  static Family of(Function<String, YamlNode> row) {
    String compiler = row.apply("compile").words().stream().findFirst().orElse("");
    List<String> run = row.apply("run").words();
    List<String> extensions =
        row.apply("extensions").texts().stream()
            .map(extension -> extension.replaceFirst("^\\.", ""))
            .toList();
    Name name =
        row.apply("family").present()
            ? row.apply("family").choice(Name.class)
            : compiler.matches(GCC) ? Name.GCC : Name.OTHER;
    if (name == Name.GCC) {
      return new GccFamily(compiler.matches(GCC));
    } else if (name == Name.RUSTC) {
      return new RustcFamily(compiler.matches("(.*[/\\\\])?rustc(\\.exe)?"));
    } else if (name == Name.JAVAC || extensions.contains("java")) {
      return new JavacFamily(compiler.matches("(.*[/\\\\])?javac(\\.exe)?"));
    } else if (run.stream().anyMatch(word -> word.endsWith("{dir}/{main}"))) {
      return extensions.contains("py")
          ? new PythonFamily(row.apply("codes").texts().contains("python3"))
          : new ScriptFamily();
    }
    return run.isEmpty() && extensions.isEmpty() ? new BuildScriptFamily() : new Family();
  }
}
