package judge.engine.spec.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import java.util.stream.Collectors;
import judge.engine.spec.constraint.Ranges;
import judge.model.spec.Expr;
import judge.model.spec.Layout;
import judge.model.spec.Name;
import judge.model.spec.Scope;
import judge.support.text.SafeText;

/** Says what values have been read, as in "a_2 = 3, n = 2". */
record ValueWords(Layout layout, Ranges ranges) {
  /** The values that an expression is made of, as far as they are known. */
  String of(Expr expr) {
    List<Name> indices =
        expr.parts(Expr.Element.class).stream()
            .flatMap(element -> element.indices().stream())
            .flatMap(index -> index.names().stream())
            .toList();
    return expr.parts()
        .filter(
            part ->
                (part instanceof Name name ? !indices.contains(name) : part instanceof Expr.Element)
                    && ranges.knows(part))
        .map(this::value)
        .distinct()
        .collect(Collectors.joining(", "));
  }

  private String value(Expr part) {
    Name name = part.names().get(0);
    Scope scope = layout.scopeOf(name);
    boolean placed =
        part instanceof Expr.Element
            || (name.isChosen()
                && (scope.kind == Scope.Kind.LIST || scope.kind == Scope.Kind.LETTERS));
    List<Expr> indices =
        part instanceof Expr.Element element ? element.indices() : layout.positions(scope);
    String place =
        indices.stream()
            .skip(indices.size() - (placed ? layout.loops(scope).size() : 0))
            .map(index -> Long.toString(ranges.low(index)))
            .collect(Collectors.joining(","));
    String subscript =
        place.isEmpty() ? "" : place.contains(",") ? "_{" + place + "}" : "_" + place;
    return name.role == Name.Role.LETTER
        ? name.text + subscript + " = " + quoted(Character.toString((int) ranges.low(part)))
        : layout.type(name).hash()
            ? "the string " + name.text + subscript
            : layout.label(name) + subscript + " = " + layout.type(name).show(ranges.low(part));
  }

  static String quoted(String word) {
    return "'" + SafeText.line(SafeText.clip(SafeText.decode(word.getBytes(ISO_8859_1)), 40)) + "'";
  }
}
