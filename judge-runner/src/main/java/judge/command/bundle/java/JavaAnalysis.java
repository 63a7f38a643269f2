package judge.command.bundle.java;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import javax.tools.Diagnostic;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;
import judge.command.bundle.BundleRejectedException;
import judge.support.files.BadInputException;
import judge.support.files.JudgeFaultException;

/** A program's sources as javac understands them. */
public final class JavaAnalysis implements AutoCloseable {
  /** The newest level that the running compiler knows. */
  public static final int NEWEST = Runtime.version().feature();

  private final List<SourceFile> sources;
  private final JavaFileManager files;
  private final JavacTask task;
  private final List<CompilationUnitTree> units = new ArrayList<>();
  private final Map<Element, TreePath> topLevel = new HashMap<>();
  private final List<SourceError> errors = new ArrayList<>();

  JavaAnalysis(List<SourceFile> sources, int release) {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) {
      throw new JudgeFaultException("bundling Java needs a JDK, and this Java has no compiler");
    }
    List<String> options = new ArrayList<>(List.of("-proc:none", "-Xdiags:verbose"));
    if (release < NEWEST) {
      options.addAll(List.of("--release", String.valueOf(release)));
    }
    this.sources = sources;
    files = new JdkOnly(javac.getStandardFileManager(null, Locale.ROOT, null));
    task =
        (JavacTask) javac.getTask(Writer.nullWriter(), files, this::note, options, null, sources);
    task.addTaskListener(
        new TaskListener() {
          @Override
          public void finished(TaskEvent event) {
            if (event.getKind() == TaskEvent.Kind.PARSE) {
              units.add(event.getCompilationUnit());
            }
          }
        });
  }

  private void note(Diagnostic<? extends JavaFileObject> found) {
    if (found.getKind() == Diagnostic.Kind.ERROR) {
      SourceFile file = found.getSource() instanceof SourceFile known ? known : sources.get(0);
      errors.add(new SourceError(file, (int) found.getPosition(), found.getMessage(Locale.ROOT)));
    }
  }

  /** Resolves every name and returns the errors. The trees are complete only if there are none. */
  List<SourceError> analyze() {
    run(task::analyze);
    for (CompilationUnitTree unit : units) {
      for (Tree type : unit.getTypeDecls()) {
        TreePath path = new TreePath(new TreePath(unit), type);
        if (errors.isEmpty() && trees().getElement(path) instanceof TypeElement declared) {
          topLevel.put(declared, path);
        }
      }
    }
    return errors;
  }

  /** Goes on to byte code, where "code too large" is found, and returns the errors. */
  List<SourceError> compile() {
    run(task::generate);
    return errors;
  }

  private interface Phase {
    void run() throws IOException;
  }

  private void run(Phase phase) {
    try {
      phase.run();
    } catch (IOException e) {
      throw new JudgeFaultException("cannot compile " + sources.get(0).getName(), e);
    } catch (RuntimeException e) {
      // javac wraps what SourceFile throws, and its own stack overflow.
      if (e.getCause() instanceof BadInputException unreadable) {
        throw unreadable;
      } else if (e.getCause() instanceof StackOverflowError) {
        throw new BundleRejectedException(
            sources.get(0).getName() + ": nested too deeply for the compiler");
      }
      throw e;
    }
  }

  List<CompilationUnitTree> units() {
    return units;
  }

  SourceFile file(CompilationUnitTree unit) {
    // javac's trees hold only a wrapper of the source.
    return sources.stream()
        .filter(source -> source.toUri().equals(unit.getSourceFile().toUri()))
        .findFirst()
        .orElseThrow();
  }

  /** Whether it is the class of a compact source file, which is named after that file. */
  boolean isImplicit(TypeElement type) {
    return elements().getOrigin(type) == Elements.Origin.MANDATED;
  }

  List<TypeElement> classes(CompilationUnitTree unit) {
    TreePath root = new TreePath(unit);
    return ElementFilter.typesIn(
        unit.getTypeDecls().stream()
            .map(type -> trees().getElement(new TreePath(root, type)))
            .filter(Objects::nonNull)
            .toList());
  }

  /** Where a top-level class of the sources is declared. */
  TreePath declaration(TypeElement type) {
    return Objects.requireNonNull(topLevel.get(type));
  }

  /** Whether the element is declared in the sources, not in the JDK. */
  boolean owns(Element element) {
    return topLevel.containsKey(outermost(element));
  }

  /** The top-level class around an element; a package stands for itself. */
  static Element outermost(Element element) {
    Element outer = element.getEnclosingElement();
    return outer == null || outer.getKind() == ElementKind.PACKAGE ? element : outermost(outer);
  }

  Span span(CompilationUnitTree unit, Tree tree) {
    var positions = trees().getSourcePositions();
    return new Span(
        (int) positions.getStartPosition(unit, tree), (int) positions.getEndPosition(unit, tree));
  }

  Span span(TreePath path) {
    return span(path.getCompilationUnit(), path.getLeaf());
  }

  /** An error at the declaration of something in the sources. */
  SourceError errorAt(Element declared, String message) {
    return errorAt(trees().getPath(declared), message);
  }

  SourceError errorAt(TreePath path, String message) {
    return new SourceError(file(path.getCompilationUnit()), span(path).start(), message);
  }

  Trees trees() {
    return Trees.instance(task);
  }

  Elements elements() {
    return task.getElements();
  }

  Types types() {
    return task.getTypes();
  }

  @Override
  public void close() {
    run(files::close);
  }
}
