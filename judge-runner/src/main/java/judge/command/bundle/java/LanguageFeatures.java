package judge.command.bundle.java;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/**
 * Names the language features that a level lacks. A compiler set to that level would refuse them
 * too, but it stops at the first kind, and often with a mere syntax error.
 */
final class LanguageFeatures extends TreePathScanner<@Nullable Void, @Nullable Void> {
  private final JavaAnalysis compilation;
  private final SourceFile file;
  private final int level;
  private final List<SourceError> found = new ArrayList<>();

  private LanguageFeatures(JavaAnalysis compilation, int level) {
    this.compilation = compilation;
    this.file = compilation.file(compilation.units().get(0));
    this.level = level;
  }

  static List<SourceError> newerThan(int level, JavaAnalysis bundle) {
    LanguageFeatures scanner = new LanguageFeatures(bundle, level);
    scanner.scan(new TreePath(bundle.units().get(0)), null);
    return scanner.found;
  }

  @Override
  public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
    if (tree != null) {
      inspect(new TreePath(getCurrentPath(), tree));
    }
    return super.scan(tree, null);
  }

  // Kinds go by name because the newest are not in the API that this is compiled against.
  private void inspect(TreePath path) {
    Tree tree = path.getLeaf();
    switch (tree.getKind().name()) {
      case "UNION_TYPE" -> need(7, "multi-catch", path);
      case "LAMBDA_EXPRESSION" -> need(8, "lambda", path);
      case "MEMBER_REFERENCE" -> need(8, "method reference", path);
      case "INTERSECTION_TYPE" -> need(8, "intersection cast", path);
      case "TYPE_ANNOTATION" -> need(8, "type annotation", path);
      case "SWITCH_EXPRESSION" -> need(14, "switch expression", path);
      case "PATTERN_CASE_LABEL" -> need(21, "pattern in a switch", path);
      case "DECONSTRUCTION_PATTERN" -> need(21, "record pattern", path);
      case "ANY_PATTERN" -> need(22, "unnamed pattern", path);
      case "INT_LITERAL", "LONG_LITERAL", "FLOAT_LITERAL", "DOUBLE_LITERAL" -> number(path);
      case "STRING_LITERAL", "CHAR_LITERAL" -> quoted(path);
      case "IMPORT" ->
          needIf(written(path).matches("import\\s+module\\s.*"), 25, "module import", path);
      case "INSTANCE_OF" ->
          needIf(((InstanceOfTree) tree).getPattern() != null, 16, "instanceof pattern", path);
      case "PARAMETERIZED_TYPE" -> diamond((ParameterizedTypeTree) tree, path);
      case "TRY" -> resources((TryTree) tree, path);
      case "SWITCH" -> selector((SwitchTree) tree, path);
      case "CASE" -> label((CaseTree) tree, path);
      case "IDENTIFIER" -> capture(path);
      case "VARIABLE" -> variable((VariableTree) tree, path);
      case "METHOD" -> method((MethodTree) tree, path);
      case "CLASS", "INTERFACE", "ENUM", "RECORD" -> type((ClassTree) tree, path);
      default -> {}
    }
  }

  private void number(TreePath path) {
    needIf(written(path).matches("-?\\s*0[bB].*"), 7, "binary literal", path);
    needIf(written(path).contains("_"), 7, "underscore in a number", path);
  }

  private void quoted(TreePath path) {
    needIf(written(path).startsWith("\"\"\""), 15, "text block", path);
    needIf(written(path).replace("\\\\", "").contains("\\s"), 15, "the escape \\s", path);
  }

  private void diamond(ParameterizedTypeTree type, TreePath path) {
    if (type.getTypeArguments().isEmpty()
        && path.getParentPath().getLeaf() instanceof NewClassTree creation) {
      boolean anonymous = creation.getClassBody() != null;
      need(anonymous ? 9 : 7, anonymous ? "diamond on an anonymous class" : "diamond <>", path);
    }
  }

  private void resources(TryTree statement, TreePath path) {
    for (Tree resource : statement.getResources()) {
      boolean declared = resource instanceof VariableTree;
      need(declared ? 7 : 9, "try-with-resources" + (declared ? "" : " on a variable"), path);
    }
  }

  private void selector(SwitchTree statement, TreePath path) {
    var type = compilation.trees().getTypeMirror(new TreePath(path, statement.getExpression()));
    needIf(String.valueOf(type).equals("java.lang.String"), 7, "string switch", path);
  }

  private void label(CaseTree label, TreePath path) {
    if (path.getParentPath().getLeaf() instanceof SwitchTree) {
      needIf(label.getCaseKind() == CaseTree.CaseKind.RULE, 14, "switch rule (case ->)", path);
      needIf(label.getExpressions().size() > 1, 14, "case with several labels", path);
    }
    boolean onNull =
        label.getExpressions().stream().anyMatch(e -> e.getKind() == Tree.Kind.NULL_LITERAL);
    needIf(onNull, 21, "case null", path);
  }

  private void capture(TreePath path) {
    if (level < 8
        && compilation.trees().getElement(path) instanceof VariableElement local
        && !local.getKind().isField()
        && !local.getModifiers().contains(Modifier.FINAL)) {
      TreePath around = path;
      while (!(around.getLeaf() instanceof ClassTree)) {
        around = around.getParentPath();
      }
      boolean captured = compilation.trees().getElement(around) != classAround(local);
      String feature = "effectively final variable (declare " + local + " final)";
      needIf(captured, 8, feature, path);
    }
  }

  private static @Nullable Element classAround(Element element) {
    Element outer = element.getEnclosingElement();
    return outer == null || outer instanceof TypeElement ? outer : classAround(outer);
  }

  private void variable(VariableTree variable, TreePath path) {
    // javac has put the inferred type in place of var, so the text must tell.
    Span type =
        variable.getType() == null
            ? new Span(-1, -1)
            : compilation.span(new TreePath(path, variable.getType()));
    Span where = type.isWritten() ? type : compilation.span(path);
    boolean inferred =
        !variable.getName().contentEquals("var") && file.find("var", where).findAny().isPresent();
    boolean parameter = path.getParentPath().getLeaf() instanceof LambdaExpressionTree;
    needIf(inferred, parameter ? 11 : 10, parameter ? "var on a lambda parameter" : "var", path);
    needIf(variable.getName().isEmpty(), 22, "unnamed variable", path);
    if (compilation.trees().getElement(path) instanceof VariableElement field
        && field.getConstantValue() == null) {
      staticInInner(field, path);
    }
  }

  private void method(MethodTree method, TreePath path) {
    if (!(compilation.trees().getElement(path) instanceof ExecutableElement declared)) {
      return;
    }
    Set<Modifier> modifiers = method.getModifiers().getFlags();
    if (Inheritance.owner(declared).getKind().isInterface()) {
      needIf(modifiers.contains(Modifier.DEFAULT), 8, "default method", path);
      needIf(modifiers.contains(Modifier.STATIC), 8, "static interface method", path);
      needIf(modifiers.contains(Modifier.PRIVATE), 9, "private interface method", path);
    }
    if (level < 6 && declared.getAnnotation(Override.class) != null) {
      needIf(
          !new Inheritance(compilation).overridesClassMethod(declared),
          6,
          "@Override on an interface method",
          path);
    }
    staticInInner(declared, path);
  }

  private void type(ClassTree type, TreePath path) {
    if (!(compilation.trees().getElement(path) instanceof TypeElement declared)) {
      return;
    }
    boolean local = declared.getNestingKind() == NestingKind.LOCAL;
    needIf(declared.getKind() == ElementKind.RECORD, 16, "record", path);
    needIf(local && declared.getKind() == ElementKind.ENUM, 16, "local enum", path);
    needIf(local && declared.getKind().isInterface(), 16, "local interface", path);
    needIf(type.getModifiers().getFlags().contains(Modifier.SEALED), 17, "sealed class", path);
    staticInInner(declared, path);
  }

  private void staticInInner(Element member, TreePath path) {
    boolean misplaced =
        member.getModifiers().contains(Modifier.STATIC)
            && member.getEnclosingElement() instanceof TypeElement owner
            && owner.getKind() == ElementKind.CLASS
            && owner.getNestingKind().isNested()
            && !owner.getModifiers().contains(Modifier.STATIC);
    needIf(misplaced, 16, "static member of an inner class", path);
  }

  private String written(TreePath path) {
    Span span = compilation.span(path);
    return span.isWritten() ? file.text().substring(span.start(), span.end()) : "";
  }

  private void needIf(boolean present, int since, String feature, TreePath path) {
    if (present) {
      need(since, feature, path);
    }
  }

  private void need(int since, String feature, TreePath path) {
    Span span = compilation.span(path);
    if (since > level && span.isWritten()) {
      found.add(new SourceError(file, span.start(), feature + " needs Java " + since));
    }
  }
}
