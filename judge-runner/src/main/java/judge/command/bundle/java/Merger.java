package judge.command.bundle.java;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.TypeElement;
import judge.command.bundle.SubmissionRules;
import judge.command.bundle.java.MergedText.Edit;

/** Joins the entry file and the classes that it uses into one file in the default package. */
final class Merger {
  private final JavaAnalysis compilation;
  private final CompilationUnitTree entryUnit;
  private final UsedClasses used;
  private final JdkImports imports;
  private final Renames renames;
  private final Map<CompilationUnitTree, List<Edit>> edits = new LinkedHashMap<>();

  Merger(JavaAnalysis compilation, TypeElement entry, SubmissionRules rules) {
    this.compilation = compilation;
    entryUnit = compilation.declaration(entry).getCompilationUnit();
    used = new UsedClasses(entryUnit, compilation);
    imports = new JdkImports(compilation, entryUnit);
    renames = new Renames(compilation, used, entry, rules.className(), imports.names());
    for (TypeElement type : used.topLevel()) {
      TreePath declaration = compilation.declaration(type);
      edits.putIfAbsent(declaration.getCompilationUnit(), new ArrayList<>());
      if (type != entry || !rules.mayBePublic()) {
        dropPublic(declaration);
      }
    }
    used.uses().forEach(this::rewriteName);
    edits.keySet().forEach(this::dropUnused);
    addImports();
  }

  MergedText merged() {
    MergedText text = new MergedText();
    edits.forEach((unit, changes) -> text.append(compilation.file(unit), changes));
    return text;
  }

  /** The files that go into the bundle, the entry file first. */
  List<SourceFile> files() {
    return edits.keySet().stream().map(compilation::file).toList();
  }

  /** Where the bundle, analysed alone, would behave otherwise than the sources. */
  List<SourceError> changedMeanings(JavaAnalysis bundle) {
    List<TypeElement> inOrder =
        edits.keySet().stream()
            .flatMap(unit -> compilation.classes(unit).stream())
            .filter(used.topLevel()::contains)
            .toList();
    List<SourceError> errors =
        new ArrayList<>(new Inheritance(compilation).accidentalOverrides(used));
    errors.addAll(
        new Bindings(compilation, inOrder)
            .changedIn(new Bindings(bundle, bundle.classes(bundle.units().get(0)))));
    return errors;
  }

  List<String> renamed() {
    return renames.summary();
  }

  private void rewriteName(NameUse use) {
    Span span = use.span();
    String name = renames.of(use.element());
    boolean imported = use.isImportedMember(compilation);
    if (!compilation.owns(use.element())) {
      if (imported || (use.isSimple() && use.isTopLevelClass())) {
        name = imports.spelling(use);
      }
    } else if (imported) {
      // Nothing can be imported from the default package.
      name = renames.inFull(use.element());
    } else if (use.isQualified() && use.isTopLevelClass()) {
      span = compilation.span(use.path());
    }
    if (!name.equals(use.name()) || !span.equals(use.span())) {
      edit(use.unit(), span, name);
    }
  }

  private void dropPublic(TreePath declaration) {
    CompilationUnitTree unit = declaration.getCompilationUnit();
    Span modifiers = compilation.span(unit, ((ClassTree) declaration.getLeaf()).getModifiers());
    compilation.file(unit).find("public", modifiers).forEach(word -> drop(unit, word));
  }

  private void dropUnused(CompilationUnitTree unit) {
    List<Tree> header = new ArrayList<>(unit.getImports());
    if (unit.getPackage() != null) {
      header.add(0, unit.getPackage());
    }
    int previousEnd = 0;
    for (Tree line : header) {
      previousEnd = compilation.span(unit, line).end();
      if (!(unit == entryUnit && line instanceof ImportTree kept && imports.keeps(kept))) {
        drop(unit, compilation.span(unit, line));
      }
    }
    for (TypeElement type : compilation.classes(unit)) {
      int end = compilation.span(compilation.declaration(type)).end();
      if (!used.topLevel().contains(type)) {
        // Its comment goes with it.
        edit(unit, new Span(skipBlanks(unit, previousEnd), skipBlanks(unit, end)), "");
      }
      previousEnd = end;
    }
  }

  private void addImports() {
    String lines = imports.added();
    if (!lines.isEmpty()) {
      List<? extends ImportTree> own = entryUnit.getImports();
      int at = own.isEmpty() ? 0 : compilation.span(entryUnit, own.get(0)).start();
      edit(
          entryUnit,
          new Span(at, at),
          own.stream().anyMatch(imports::keeps) ? lines : lines + "\n");
    }
  }

  private void drop(CompilationUnitTree unit, Span span) {
    edit(unit, new Span(span.start(), skipBlanks(unit, span.end())), "");
  }

  private int skipBlanks(CompilationUnitTree unit, int from) {
    String text = compilation.file(unit).text();
    int end = from;
    while (end < text.length() && Character.isWhitespace(text.charAt(end))) {
      end++;
    }
    return end;
  }

  private void edit(CompilationUnitTree unit, Span span, String text) {
    edits.computeIfAbsent(unit, unused -> new ArrayList<>()).add(new Edit(span, text));
  }
}
