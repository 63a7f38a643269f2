package judge.command.bundle.java;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeParameterTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import org.jspecify.annotations.Nullable;

/** Lists the names written in a tree: every use, and declarations of types and variables. */
final class NameUses extends TreePathScanner<@Nullable Void, @Nullable Void> {
  private final JavaAnalysis compilation;
  private final SourceFile file;
  // By offset, because javac shares and copies trees: `Edge a, b` has its type twice.
  private final Map<Integer, NameUse> found = new TreeMap<>();

  private NameUses(JavaAnalysis compilation, SourceFile file) {
    this.compilation = compilation;
    this.file = file;
  }

  static List<NameUse> in(TreePath root, JavaAnalysis compilation) {
    NameUses scanner = new NameUses(compilation, compilation.file(root.getCompilationUnit()));
    scanner.scan(root, null);
    return List.copyOf(scanner.found.values());
  }

  @Override
  public @Nullable Void visitIdentifier(IdentifierTree tree, @Nullable Void unused) {
    add(element(), compilation.span(getCurrentPath()));
    return null;
  }

  @Override
  public @Nullable Void visitMemberSelect(MemberSelectTree tree, @Nullable Void unused) {
    addAfter(tree.getExpression());
    return super.visitMemberSelect(tree, null);
  }

  @Override
  public @Nullable Void visitMemberReference(MemberReferenceTree tree, @Nullable Void unused) {
    addAfter(tree.getQualifierExpression());
    return super.visitMemberReference(tree, null);
  }

  @Override
  public @Nullable Void visitClass(ClassTree tree, @Nullable Void unused) {
    super.visitClass(tree, null);
    return declare(element());
  }

  @Override
  public @Nullable Void visitMethod(MethodTree tree, @Nullable Void unused) {
    super.visitMethod(tree, null);
    Element method = element();
    return method != null && method.getKind() == ElementKind.CONSTRUCTOR
        ? declare(method.getEnclosingElement())
        : null;
  }

  @Override
  public @Nullable Void visitVariable(VariableTree tree, @Nullable Void unused) {
    super.visitVariable(tree, null);
    return declare(element());
  }

  @Override
  public @Nullable Void visitTypeParameter(TypeParameterTree tree, @Nullable Void unused) {
    super.visitTypeParameter(tree, null);
    return declare(element());
  }

  /** javac gives no offset for a declared name: it is the first one that is not already a use. */
  private @Nullable Void declare(@Nullable Element declared) {
    if (declared != null && !declared.getSimpleName().isEmpty()) {
      add(declared, compilation.span(getCurrentPath()));
    }
    return null;
  }

  private void addAfter(Tree qualifier) {
    TreePath path = getCurrentPath();
    int from = compilation.span(path.getCompilationUnit(), qualifier).end();
    add(element(), new Span(from, compilation.span(path).end()));
  }

  private void add(@Nullable Element element, Span within) {
    if (element != null) {
      file.find(element.getSimpleName().toString(), within)
          .filter(span -> !found.containsKey(span.start()))
          .findFirst()
          .ifPresent(span -> found.put(span.start(), new NameUse(element, getCurrentPath(), span)));
    }
  }

  private @Nullable Element element() {
    return compilation.trees().getElement(getCurrentPath());
  }
}
