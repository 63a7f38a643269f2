package judge.command.bundle.java;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/**
 * What each class is called once all share the default package. The entry class takes the judge's
 * name; any other keeps its own unless some name in the bundle would then change its meaning.
 */
final class Renames {
  private final JavaAnalysis compilation;
  private final Map<Element, String> changed = new LinkedHashMap<>();
  // Every type and variable that a simple name stands for anywhere in the bundle.
  private final Map<String, Set<Element>> meanings = new HashMap<>();
  // Top-level classes whose simple name will be written where it was not before.
  private final Set<Element> newlyUnqualified = new HashSet<>();
  // Simple names of the JDK's classes that reach the bundle through an import or java.lang.
  private final Set<String> fromJdk;

  /** {@code imported} holds the simple names that the entry file's JDK imports spell out. */
  Renames(
      JavaAnalysis compilation,
      UsedClasses used,
      TypeElement entry,
      String entryName,
      Set<String> imported) {
    this.compilation = compilation;
    fromJdk = new HashSet<>(imported);
    used.uses().forEach(this::recordUse);
    // An inherited member, such as Map.Entry, hides a top-level class without being written.
    used.all().forEach(type -> compilation.elements().getAllMembers(type).forEach(this::note));
    if (!entry.getSimpleName().contentEquals(entryName)) {
      changed.put(entry, entryName);
      newlyUnqualified.add(entry);
    }
    for (Element sameName : List.copyOf(meaningsOf(entryName))) {
      boolean conflicts = newlyUnqualified.contains(entry) || used.topLevel().contains(sameName);
      if (sameName != entry && compilation.owns(sameName) && conflicts) {
        renameWithSuffix(sameName);
      }
    }
    Set<String> taken = new HashSet<>();
    for (TypeElement type : used.topLevel()) {
      if (type != entry && !changed.containsKey(type) && (clashes(type) || !taken.add(of(type)))) {
        renameWithSuffix(type);
      }
    }
  }

  private void recordUse(NameUse use) {
    Element element = use.element();
    boolean imported = use.isImportedMember(compilation);
    if (compilation.owns(element)) {
      if (imported || (use.isQualified() && use.isTopLevelClass())) {
        newlyUnqualified.add(JavaAnalysis.outermost(element));
      }
    } else if (element instanceof TypeElement
        && (imported || (use.isSimple() && use.isTopLevelClass()))) {
      fromJdk.add(use.name());
    }
    if (!use.isQualified()) {
      note(element);
    }
  }

  private void note(Element element) {
    if (!(element instanceof ExecutableElement)) {
      meaningsOf(element.getSimpleName().toString()).add(element);
    }
  }

  private Set<Element> meaningsOf(String name) {
    return meanings.computeIfAbsent(name, unused -> new LinkedHashSet<>());
  }

  /** Whether the class would hide a JDK name, or be hidden where its name is newly written. */
  private boolean clashes(TypeElement type) {
    return fromJdk.contains(of(type))
        || (newlyUnqualified.contains(type)
            && meaningsOf(of(type)).stream()
                .anyMatch(other -> JavaAnalysis.outermost(other) != other));
  }

  private void renameWithSuffix(Element element) {
    String name = element.getSimpleName() + "_";
    int number = 2;
    while (!meaningsOf(name + number).isEmpty()) {
      number++;
    }
    meaningsOf(name + number).add(element);
    changed.put(element, name + number);
  }

  /** The element's simple name in the bundle. */
  String of(Element element) {
    return changed.getOrDefault(element, element.getSimpleName().toString());
  }

  /** The element's name from its top-level class down, which needs no import. */
  String inFull(Element element) {
    Element outer = element.getEnclosingElement();
    return outer instanceof TypeElement ? inFull(outer) + "." + of(element) : of(element);
  }

  /** What was renamed, each as "old to new". */
  List<String> summary() {
    List<String> lines = new ArrayList<>();
    changed.forEach((element, name) -> lines.add(element + " to " + name));
    return lines;
  }
}
