package judge.command.bundle.java;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.lang.model.element.Element;
import javax.lang.model.element.QualifiedNameable;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * What every name and call in some classes refers to, in order. In one package more members are
 * visible, so a bundle can compile and yet pick another field or overload than its sources did.
 */
final class Bindings extends TreePathScanner<@Nullable Void, @Nullable Void> {
  private record Use(Element target, TreePath path) {}

  private final JavaAnalysis compilation;
  private final List<Use> uses = new ArrayList<>();
  // Declarations are numbered, since two compilations share no elements and names may differ.
  private final Map<Element, Integer> numbers = new HashMap<>();

  Bindings(JavaAnalysis compilation, List<TypeElement> classes) {
    this.compilation = compilation;
    for (TypeElement type : classes) {
      TreePath declaration = compilation.declaration(type);
      note(declaration);
      scan(declaration, null);
    }
  }

  @Override
  public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
    if (tree == null) {
      return null;
    }
    TreePath path = new TreePath(getCurrentPath(), tree);
    note(path);
    // Merging adds and removes the packages and classes before a dot, so those do not count.
    boolean onlyQualified =
        tree instanceof MemberSelectTree select
            && (select.getExpression() instanceof IdentifierTree
                || select.getExpression() instanceof MemberSelectTree)
            && compilation.trees().getElement(new TreePath(path, select.getExpression()))
                instanceof QualifiedNameable;
    return onlyQualified ? null : super.scan(tree, null);
  }

  private void note(TreePath path) {
    switch (path.getLeaf().getKind()) {
      case CLASS, INTERFACE, ENUM, RECORD, ANNOTATION_TYPE, METHOD, VARIABLE, TYPE_PARAMETER ->
          numbers.putIfAbsent(compilation.trees().getElement(path), numbers.size());
      case IDENTIFIER, MEMBER_SELECT, MEMBER_REFERENCE, NEW_CLASS ->
          uses.add(new Use(compilation.trees().getElement(path), path));
      default -> {}
    }
  }

  /** The uses that refer to something else in the bundle, at their places in the sources. */
  List<SourceError> changedIn(Bindings bundle) {
    List<SourceError> errors = new ArrayList<>();
    for (int i = 0; i < Math.min(uses.size(), bundle.uses.size()); i++) {
      Use before = uses.get(i);
      Use after = bundle.uses.get(i);
      if (!Objects.equals(numbers.get(before.target), bundle.numbers.get(after.target))) {
        String message =
            "%s would mean the package-private %s of %s; make that private, or rename it";
        errors.add(
            compilation.errorAt(
                before.path,
                message.formatted(
                    before.target, after.target, after.target.getEnclosingElement())));
      }
    }
    return errors;
  }
}
