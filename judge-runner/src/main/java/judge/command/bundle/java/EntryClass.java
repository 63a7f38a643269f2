package judge.command.bundle.java;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import judge.command.bundle.BundleRejectedException;
import judge.engine.compile.JavaMainClass;
import judge.support.files.FileNames;

/** Finds the class that starts a solution. */
final class EntryClass {
  /** The level from which main may be an instance method, not public, or without parameters. */
  static final int FLEXIBLE_MAIN = 25;

  private EntryClass() {}

  /** Among several top-level classes with a main method, the one that {@code run} would start. */
  static TypeElement of(JavaAnalysis compilation, List<SourceFile> sources, Path source) {
    List<TypeElement> starters =
        compilation.units().stream()
            .filter(unit -> sources.contains(compilation.file(unit)))
            .flatMap(unit -> compilation.classes(unit).stream())
            .filter(type -> !mainMethods(type, compilation).isEmpty())
            .toList();
    String where = sources.get(0).getName();
    if (starters.isEmpty()) {
      throw new BundleRejectedException(where + ": no top-level class has a main method");
    }
    List<JavaMainClass.Candidate> candidates =
        starters.stream()
            .map(
                type ->
                    new JavaMainClass.Candidate(
                        type.toString(), type.getModifiers().contains(Modifier.PUBLIC)))
            .toList();
    Optional<JavaMainClass.Candidate> chosen =
        JavaMainClass.choose(candidates, FileNames.stem(source));
    if (chosen.isPresent()) {
      return starters.get(candidates.indexOf(chosen.get()));
    }
    String names = starters.stream().map(String::valueOf).collect(Collectors.joining(", "));
    throw new BundleRejectedException(
        "%s: several classes have a main method (%s); call the one that starts Main"
            .formatted(where, names));
  }

  /** The methods that some Java would start, inherited ones included. */
  static List<ExecutableElement> mainMethods(TypeElement type, JavaAnalysis compilation) {
    return ElementFilter.methodsIn(compilation.elements().getAllMembers(type)).stream()
        .filter(method -> method.getSimpleName().contentEquals("main"))
        .filter(
            method ->
                isClassic(method) || (JavaAnalysis.NEWEST >= FLEXIBLE_MAIN && canStart(method)))
        .toList();
  }

  /** Whether the method is {@code public static void main(String[])}. */
  static boolean isClassic(ExecutableElement main) {
    return canStart(main)
        && main.getParameters().size() == 1
        && main.getModifiers().containsAll(List.of(Modifier.PUBLIC, Modifier.STATIC));
  }

  private static boolean canStart(ExecutableElement main) {
    return main.getReturnType().getKind() == TypeKind.VOID
        && !main.getModifiers().contains(Modifier.PRIVATE)
        && main.getParameters().size() <= 1
        && main.getParameters().stream()
            .allMatch(p -> p.asType().toString().matches("java\\.lang\\.String(\\[]|\\.{3})"));
  }
}
