package judge.command.bundle.java;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.util.TreePath;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Element;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;

/**
 * The bundle's imports: the entry file's own from the JDK, and one for each further name that the
 * library needs. The first meaning of a simple name wins, and any other is written in full.
 */
final class JdkImports {
  private final JavaAnalysis compilation;
  private final CompilationUnitTree entry;
  private final Map<String, String> meanings = new HashMap<>();
  private final Set<String> added = new TreeSet<>();

  JdkImports(JavaAnalysis compilation, CompilationUnitTree entry) {
    this.compilation = compilation;
    this.entry = entry;
    for (ImportTree line : entry.getImports()) {
      if (keeps(line) && line.getQualifiedIdentifier() instanceof MemberSelectTree name) {
        meanings.put(name.getIdentifier().toString(), name.toString());
      }
    }
  }

  /** The simple names that already have a meaning. */
  Set<String> names() {
    return meanings.keySet();
  }

  /** Whether an import of the entry file is from the JDK, and so stays. */
  boolean keeps(ImportTree line) {
    if (!(line.getQualifiedIdentifier() instanceof MemberSelectTree name)) {
      return true;
    }
    Element from = compilation.trees().getElement(TreePath.getPath(entry, name.getExpression()));
    return from == null || !compilation.elements().getModuleOf(from).isUnnamed();
  }

  /** How to write a simple name from the JDK. The entry file's names must be asked for first. */
  String spelling(NameUse use) {
    Element element = use.element();
    Element owner = element.getEnclosingElement();
    String full = owner + "." + use.name();
    String earlier = meanings.putIfAbsent(use.name(), full);
    if (use.unit() == entry) {
      return use.name();
    }
    boolean implicit =
        owner instanceof PackageElement lang && lang.getQualifiedName().contentEquals("java.lang");
    if (earlier == null && !implicit) {
      added.add("import " + (element instanceof TypeElement ? "" : "static ") + full + ";\n");
    }
    return earlier == null || earlier.equals(full) ? use.name() : full;
  }

  /** The lines to add. */
  String added() {
    return String.join("", added);
  }
}
