package judge.command.bundle.java;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/**
 * One place where a name is written, and what it means there.
 *
 * @param span the name alone, without any qualifier
 */
record NameUse(Element element, TreePath path, Span span) {
  String name() {
    return element.getSimpleName().toString();
  }

  CompilationUnitTree unit() {
    return path.getCompilationUnit();
  }

  boolean isSimple() {
    return path.getLeaf().getKind() == Tree.Kind.IDENTIFIER;
  }

  boolean isQualified() {
    return path.getLeaf() instanceof MemberSelectTree;
  }

  boolean isTopLevelClass() {
    return element instanceof TypeElement && JavaAnalysis.outermost(element) == element;
  }

  /** Whether this is a nested class or static member that only an import brings into scope. */
  boolean isImportedMember(JavaAnalysis compilation) {
    boolean importable =
        element instanceof TypeElement || element.getModifiers().contains(Modifier.STATIC);
    return isSimple()
        && importable
        && element.getEnclosingElement() instanceof TypeElement owner
        && !isLookedUpByType()
        && !isInside(owner, compilation);
  }

  /** {@code case RED} and {@code outer.new Inner()} take their scope from an expression's type. */
  private boolean isLookedUpByType() {
    TreePath parent = path.getParentPath();
    if (element.getKind() == ElementKind.ENUM_CONSTANT) {
      String kind = parent.getLeaf().getKind().name();
      // Newer compilers wrap a label in a tree of its own.
      return kind.equals("CONSTANT_CASE_LABEL")
          || (parent.getLeaf() instanceof CaseTree label
              && label.getExpressions().contains(path.getLeaf()));
    }
    boolean generic =
        parent.getLeaf() instanceof ParameterizedTypeTree type && type.getType() == path.getLeaf();
    return (generic ? parent.getParentPath() : parent).getLeaf() instanceof NewClassTree creation
        && creation.getEnclosingExpression() != null;
  }

  /** Whether the use is in the body of the owner or of a subclass; a class's header is not. */
  private boolean isInside(TypeElement owner, JavaAnalysis compilation) {
    var types = compilation.types();
    for (TreePath at = path; at.getParentPath() != null; at = at.getParentPath()) {
      if (at.getParentPath().getLeaf() instanceof ClassTree around
          && around.getMembers().contains(at.getLeaf())
          && compilation.trees().getElement(at.getParentPath()) instanceof TypeElement type
          && types.isSubtype(types.erasure(type.asType()), types.erasure(owner.asType()))
          && (type == owner || compilation.elements().getAllMembers(type).contains(element))) {
        return true;
      }
    }
    return false;
  }
}
