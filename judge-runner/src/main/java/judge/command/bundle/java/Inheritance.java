package judge.command.bundle.java;

import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PROTECTED;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** Questions about a method and those of its superclasses. */
record Inheritance(JavaAnalysis compilation) {
  static TypeElement owner(ExecutableElement method) {
    return (TypeElement) Objects.requireNonNull(method.getEnclosingElement());
  }

  boolean overridesClassMethod(ExecutableElement method) {
    TypeElement owner = owner(method);
    return superclassMethods(owner)
        .anyMatch(other -> compilation.elements().overrides(method, other, owner));
  }

  /** Methods that only a package boundary keeps from overriding: merging would change calls. */
  List<SourceError> accidentalOverrides(UsedClasses used) {
    return used.all().stream()
        .flatMap(type -> ElementFilter.methodsIn(type.getEnclosedElements()).stream())
        .flatMap(this::accidentalOverrides)
        .toList();
  }

  private Stream<SourceError> accidentalOverrides(ExecutableElement method) {
    String message = "%s would override the package-private method of %s; rename one";
    return superclassMethods(owner(method))
        .filter(other -> other.getSimpleName().equals(method.getSimpleName()))
        .filter(other -> isInaccessible(other, owner(method)) && hasSignatureOf(other, method))
        .map(other -> compilation.errorAt(method, message.formatted(method, owner(other))));
  }

  /** Package-private in another package, and not opened up by a class in between. */
  private boolean isInaccessible(ExecutableElement inherited, TypeElement subclass) {
    Elements elements = compilation.elements();
    return compilation.owns(inherited)
        && Collections.disjoint(
            inherited.getModifiers(), EnumSet.of(PUBLIC, PROTECTED, PRIVATE, STATIC))
        && elements.getPackageOf(inherited) != elements.getPackageOf(subclass)
        && superclassMethods(subclass)
            .noneMatch(between -> elements.overrides(between, inherited, owner(between)));
  }

  private boolean hasSignatureOf(ExecutableElement inherited, ExecutableElement method) {
    TypeMirror seen =
        compilation.types().asMemberOf((DeclaredType) owner(method).asType(), inherited);
    return compilation
        .types()
        .isSubsignature((ExecutableType) method.asType(), (ExecutableType) seen);
  }

  private Stream<ExecutableElement> superclassMethods(TypeElement type) {
    return compilation.types().asElement(type.getSuperclass()) instanceof TypeElement parent
        ? Stream.concat(
            ElementFilter.methodsIn(parent.getEnclosedElements()).stream(),
            superclassMethods(parent))
        : Stream.empty();
  }
}
