package judge.command.bundle;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import judge.support.files.FileNames;

/** Finds the class that starts a solution. */
final class EntryClass {
  /** The level from which main may be an instance method, not public, or without parameters. */
  static final int FLEXIBLE_MAIN = 25;

  private EntryClass() {}

  /** Among several with a main method: the one named like its file, the public one, the judge's. */
  static TypeElement of(Program program, List<SourceFile> sources, String judgesName) {
    List<TypeElement> starters =
        program.units().stream()
            .filter(unit -> sources.contains(program.file(unit)))
            .flatMap(unit -> program.classes(unit).stream())
            .filter(type -> !mainMethods(type, program).isEmpty())
            .toList();
    String where = sources.get(0).getName();
    if (starters.isEmpty()) {
      throw new BundleRejectedException(where + ": no top-level class has a main method");
    }
    List<Predicate<TypeElement>> preferences =
        List.of(
            type -> true,
            type -> type.getSimpleName().contentEquals(fileStem(type, program)),
            type -> type.getModifiers().contains(Modifier.PUBLIC),
            type -> type.getSimpleName().contentEquals(judgesName));
    for (Predicate<TypeElement> preference : preferences) {
      List<TypeElement> preferred = starters.stream().filter(preference).toList();
      if (preferred.size() == 1) {
        return preferred.get(0);
      }
    }
    String names = starters.stream().map(String::valueOf).collect(Collectors.joining(", "));
    throw new BundleRejectedException(
        "%s: several classes have a main method (%s); call the one that starts %s"
            .formatted(where, names, judgesName));
  }

  /** The methods that some Java would start, inherited ones included. */
  static List<ExecutableElement> mainMethods(TypeElement type, Program program) {
    return ElementFilter.methodsIn(program.elements().getAllMembers(type)).stream()
        .filter(method -> method.getSimpleName().contentEquals("main"))
        .filter(
            method -> isClassic(method) || (Program.NEWEST >= FLEXIBLE_MAIN && canStart(method)))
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

  private static String fileStem(TypeElement type, Program program) {
    return FileNames.stem(program.file(program.declaration(type).getCompilationUnit()).path());
  }
}
