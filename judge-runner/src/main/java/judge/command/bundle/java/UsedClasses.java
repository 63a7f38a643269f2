package judge.command.bundle.java;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.TreePathScanner;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** The classes of the entry file and all that they lead to. An import alone is no use. */
final class UsedClasses {
  private final JavaAnalysis compilation;
  private final Deque<Element> needed = new ArrayDeque<>();
  private final Set<TypeElement> topLevel = new LinkedHashSet<>();
  private final List<TypeElement> all = new ArrayList<>();
  private final List<NameUse> uses = new ArrayList<>();

  UsedClasses(CompilationUnitTree entry, JavaAnalysis compilation) {
    this.compilation = compilation;
    needed.addAll(compilation.classes(entry));
    while (!needed.isEmpty()) {
      if (JavaAnalysis.outermost(needed.remove()) instanceof TypeElement type
          && compilation.owns(type)
          && topLevel.add(type)) {
        take(type);
      }
    }
  }

  private void take(TypeElement type) {
    for (NameUse use : NameUses.in(compilation.declaration(type), compilation)) {
      uses.add(use);
      needed.add(use.element());
    }
    new TreePathScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void visitClass(ClassTree tree, @Nullable Void unused) {
        if (compilation.trees().getElement(getCurrentPath()) instanceof TypeElement inside) {
          all.add(inside);
          // A sealed class needs its subclasses even where no permits clause names them.
          inside
              .getPermittedSubclasses()
              .forEach(sub -> needed.add(compilation.types().asElement(sub)));
        }
        return super.visitClass(tree, null);
      }
    }.scan(compilation.declaration(type), null);
  }

  /** The top-level classes, the entry file's first. */
  Set<TypeElement> topLevel() {
    return topLevel;
  }

  /** Those, and the nested, local and anonymous classes in them. */
  List<TypeElement> all() {
    return all;
  }

  /** Every name written in them, the entry file's first. */
  List<NameUse> uses() {
    return uses;
  }
}
