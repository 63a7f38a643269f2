package judge.command.bundle;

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
import judge.command.bundle.MergedText.Edit;

/** Joins the entry file and the classes that it uses into one file in the default package. */
final class Merger {
  private final Program program;
  private final CompilationUnitTree entryUnit;
  private final UsedClasses used;
  private final JdkImports imports;
  private final Renames renames;
  private final Map<CompilationUnitTree, List<Edit>> edits = new LinkedHashMap<>();

  Merger(Program program, TypeElement entry, SubmissionRules demands) {
    this.program = program;
    entryUnit = program.declaration(entry).getCompilationUnit();
    used = new UsedClasses(entryUnit, program);
    imports = new JdkImports(program, entryUnit);
    renames = new Renames(program, used, entry, demands.className(), imports.names());
    for (TypeElement type : used.topLevel()) {
      TreePath declaration = program.declaration(type);
      edits.putIfAbsent(declaration.getCompilationUnit(), new ArrayList<>());
      if (type != entry || !demands.mayBePublic()) {
        dropPublic(declaration);
      }
    }
    used.mentions().forEach(this::respell);
    edits.keySet().forEach(this::dropUnused);
    addImports();
  }

  MergedText merged() {
    MergedText text = new MergedText();
    edits.forEach((unit, changes) -> text.append(program.file(unit), changes));
    return text;
  }

  /** The files that go into the bundle, the entry file first. */
  List<SourceFile> files() {
    return edits.keySet().stream().map(program::file).toList();
  }

  /** Where the bundle, analysed alone, would behave otherwise than the sources. */
  List<Fault> changedMeanings(Program bundle) {
    List<TypeElement> inOrder =
        edits.keySet().stream()
            .flatMap(unit -> program.classes(unit).stream())
            .filter(used.topLevel()::contains)
            .toList();
    List<Fault> faults = new ArrayList<>(new Inheritance(program).accidentalOverrides(used));
    faults.addAll(
        new Bindings(program, inOrder)
            .changedIn(new Bindings(bundle, bundle.classes(bundle.units().get(0)))));
    return faults;
  }

  List<String> renamed() {
    return renames.summary();
  }

  private void respell(Mention mention) {
    Span span = mention.span();
    String name = renames.of(mention.element());
    boolean imported = mention.isImportedMember(program);
    if (!program.owns(mention.element())) {
      if (imported || (mention.isSimple() && mention.isTopLevelClass())) {
        name = imports.spelling(mention);
      }
    } else if (imported) {
      // Nothing can be imported from the default package.
      name = renames.inFull(mention.element());
    } else if (mention.isQualified() && mention.isTopLevelClass()) {
      span = program.span(mention.path());
    }
    if (!name.equals(mention.name()) || !span.equals(mention.span())) {
      edit(mention.unit(), span, name);
    }
  }

  private void dropPublic(TreePath declaration) {
    CompilationUnitTree unit = declaration.getCompilationUnit();
    Span modifiers = program.span(unit, ((ClassTree) declaration.getLeaf()).getModifiers());
    program.file(unit).find("public", modifiers).forEach(word -> drop(unit, word));
  }

  private void dropUnused(CompilationUnitTree unit) {
    List<Tree> header = new ArrayList<>(unit.getImports());
    if (unit.getPackage() != null) {
      header.add(0, unit.getPackage());
    }
    int previousEnd = 0;
    for (Tree line : header) {
      previousEnd = program.span(unit, line).end();
      if (!(unit == entryUnit && line instanceof ImportTree kept && imports.keeps(kept))) {
        drop(unit, program.span(unit, line));
      }
    }
    for (TypeElement type : program.classes(unit)) {
      int end = program.span(program.declaration(type)).end();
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
      int at = own.isEmpty() ? 0 : program.span(entryUnit, own.get(0)).start();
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
    String text = program.file(unit).text();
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
