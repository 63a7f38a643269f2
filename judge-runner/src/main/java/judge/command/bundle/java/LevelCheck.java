package judge.command.bundle.java;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.util.ElementFilter;
import judge.command.bundle.SubmissionRules;
import judge.engine.compile.language.JavaMainClass;

/** Compiles a bundle alone at a judge's level, and explains a failure by what is too new. */
final class LevelCheck {
  private static final int OLDEST_IN_JAVAC = 8;

  private LevelCheck() {}

  /** {@code bundle} has been analysed at the running JDK's level, without errors. */
  static List<SourceError> errors(JavaAnalysis bundle, SubmissionRules rules) {
    int level = rules.java();
    SourceFile file = bundle.file(bundle.units().get(0));
    List<SourceError> named = new ArrayList<>(LanguageFeatures.newerThan(level, bundle));
    if (level < JavaMainClass.FLEXIBLE_MAIN) {
      flexibleMain(bundle, rules.className()).ifPresent(named::add);
    }
    int release = Math.max(level, OLDEST_IN_JAVAC);
    OldApi old = level < OLDEST_IN_JAVAC ? new OldApi(level) : null;
    List<SourceError> errors;
    try (JavaAnalysis compiled = new JavaAnalysis(List.of(file), release)) {
      errors = compiled.compile();
    }
    if (errors.isEmpty() && old != null) {
      errors = OldCompiler.errors(file, level, old);
    }
    if (old != null || !errors.isEmpty()) {
      try (JavaAnalysis empty =
          new JavaAnalysis(List.of(new SourceFile("Empty.java", "")), release)) {
        NewApi api = new NewApi(bundle, level, empty.elements(), old);
        named.addAll(api.classes());
        named.addAll(errors.isEmpty() ? List.of() : api.members());
      }
    }
    named.sort(Comparator.comparingInt(SourceError::offset));
    return named.isEmpty() ? errors : named;
  }

  /** Such a main compiles at every level, and then does not start. */
  private static Optional<SourceError> flexibleMain(JavaAnalysis bundle, String className) {
    List<ExecutableElement> mains =
        bundle.classes(bundle.units().get(0)).stream()
            .filter(type -> type.getSimpleName().contentEquals(className))
            .flatMap(
                type -> ElementFilter.methodsIn(bundle.elements().getAllMembers(type)).stream())
            .filter(method -> method.getSimpleName().contentEquals("main"))
            .toList();
    String message =
        "a main other than public static void main(String[]) needs Java "
            + JavaMainClass.FLEXIBLE_MAIN;
    return mains.stream().anyMatch(LevelCheck::isClassic)
        ? Optional.empty()
        : mains.stream().findFirst().map(main -> bundle.errorAt(main, message));
  }

  /** Whether the method is {@code public static void main(String[])}. */
  private static boolean isClassic(ExecutableElement main) {
    return main.getModifiers().containsAll(List.of(Modifier.PUBLIC, Modifier.STATIC))
        && main.asType().toString().matches("\\(java\\.lang\\.String(\\[]|\\.{3})\\)void");
  }
}
