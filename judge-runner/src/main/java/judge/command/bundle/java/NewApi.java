package judge.command.bundle.java;

import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Names the JDK classes and members that a bundle uses and a level lacks. */
final class NewApi {
  private final JavaAnalysis bundle;
  private final int level;
  private final Elements release;
  private final @Nullable OldApi old;
  private final List<NameUse> fromJdk;
  private final Map<TypeElement, Set<String>> arities = new HashMap<>();

  /** Below Java 8, {@code release} is that of 8 and {@code old} narrows it. */
  NewApi(JavaAnalysis bundle, int level, Elements release, @Nullable OldApi old) {
    this.bundle = bundle;
    this.level = level;
    this.release = release;
    this.old = old;
    fromJdk =
        NameUses.in(new TreePath(bundle.units().get(0)), bundle).stream()
            .filter(use -> !bundle.owns(use.element()))
            .toList();
  }

  List<SourceError> classes() {
    return fromJdk.stream()
        .filter(use -> use.element() instanceof TypeElement type && !exists(type))
        .map(use -> errorAt(use, use.element().toString()))
        .toList();
  }

  /** Members are matched by name and number of parameters; the compiler knows overloads better. */
  List<SourceError> members() {
    return fromJdk.stream().flatMap(this::missingMember).toList();
  }

  private Stream<SourceError> missingMember(NameUse use) {
    Element member = use.element();
    // javac presents String.class, and the length of an array, as fields.
    if (member instanceof TypeElement
        || use.name().equals("class")
        || !(member.getEnclosingElement() instanceof TypeElement declarer)
        || declarer.getQualifiedName().contentEquals("Array")) {
      return Stream.empty();
    }
    // Members move up between releases, so ask the class that the call was made on.
    TypeElement owner =
        receiver(use.path()) instanceof TypeElement type && !bundle.owns(type) ? type : declarer;
    Set<String> known = aritiesOf(owner);
    if (known.contains(nameAndArity(member))
        || aritiesOf(declarer).contains(nameAndArity(member))) {
      return Stream.empty();
    }
    boolean overload = known.stream().anyMatch(other -> other.startsWith(use.name() + "/"));
    String name = overload ? member.toString() : use.name();
    return Stream.of(errorAt(use, owner.getSimpleName() + "." + name));
  }

  private @Nullable Element receiver(TreePath path) {
    Tree qualifier =
        path.getLeaf() instanceof MemberSelectTree select
            ? select.getExpression()
            : path.getLeaf() instanceof MemberReferenceTree reference
                ? reference.getQualifierExpression()
                : null;
    TypeMirror type =
        qualifier == null ? null : bundle.trees().getTypeMirror(new TreePath(path, qualifier));
    return type == null ? null : bundle.types().asElement(type);
  }

  private boolean exists(TypeElement type) {
    return release.getTypeElement(type.getQualifiedName().toString()) != null
        && (old == null || old.hasClass(internalName(type)));
  }

  private Set<String> aritiesOf(TypeElement type) {
    return exists(type) ? arities.computeIfAbsent(type, this::listArities) : Set.of();
  }

  private Set<String> listArities(TypeElement type) {
    Set<String> known = new HashSet<>();
    release.getAllMembers(release.getTypeElement(type.getQualifiedName().toString())).stream()
        .filter(member -> !member.getModifiers().contains(Modifier.PRIVATE))
        .forEach(member -> known.add(nameAndArity(member)));
    if (old != null) {
      known.retainAll(old.members(internalName(type)).map(NewApi::nameAndArity).toList());
    }
    return known;
  }

  /** A field's name, or a method's with its number of parameters, as in "sort/1". */
  private static String nameAndArity(Element member) {
    return member.getSimpleName()
        + (member instanceof ExecutableElement method ? "/" + method.getParameters().size() : "");
  }

  private static String nameAndArity(String signature) {
    int open = signature.indexOf('(');
    return open < 0
        ? signature.replaceFirst("#.*", "")
        : signature.substring(0, open) + "/" + Type.getArgumentCount(signature.substring(open));
  }

  private String internalName(TypeElement type) {
    return bundle.elements().getBinaryName(type).toString().replace('.', '/');
  }

  private SourceError errorAt(NameUse use, String name) {
    return new SourceError(
        bundle.file(use.unit()), use.span().start(), name + " is not in Java " + level);
  }
}
