package judge.engine.compile.language;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import judge.support.files.FileNames;
import org.jspecify.annotations.Nullable;

/** The little that must be known of a Java source to name its file and start it. */
public record JavaOutline(
    String packageName, @Nullable String publicType, List<String> mainClasses) {

  /** A class being read, and the depth of braces inside its body. */
  private record Scope(String binaryName, int depth) {}

  public static JavaOutline of(String source, String fileStem) {
    List<String> words = words(source);
    words.removeIf(word -> word.startsWith("\"") || word.startsWith("'"));
    String prefix = "";
    String publicType = null;
    List<String> mains = new ArrayList<>();
    Deque<Scope> scopes = new ArrayDeque<>();
    boolean isPublic = false;
    String opening = null;
    int depth = 0;
    for (int i = 0; i + 2 < words.size(); i++) {
      String word = words.get(i);
      String next = words.get(i + 1);
      boolean member = depth == (scopes.isEmpty() ? 0 : scopes.peek().depth());
      if (word.equals("package") && depth == 0) {
        prefix =
            words.stream()
                .skip(i + 1L)
                .takeWhile(part -> !part.equals(";"))
                .collect(Collectors.joining("", "", "."));
      } else if (word.equals("public") && depth == 0) {
        isPublic = true;
      } else if (member
          && List.of("class", "interface", "enum", "record").contains(word)
          && Character.isJavaIdentifierStart(next.charAt(0))) {
        opening = scopes.isEmpty() ? prefix + next : scopes.peek().binaryName() + "$" + next;
        publicType = isPublic ? next : publicType;
        isPublic = false;
      } else if (member
          && word.equals("void")
          && next.equals("main")
          && words.get(i + 2).equals("(")) {
        // Outside any class it belongs to a compact source file, which is named after the file.
        mains.add(scopes.isEmpty() ? fileStem : scopes.peek().binaryName());
      } else if (word.equals("{")) {
        depth++;
        if (opening != null) {
          scopes.push(new Scope(opening, depth));
        }
        opening = null;
      } else if (word.equals("}")) {
        if (member && !scopes.isEmpty()) {
          scopes.pop();
        }
        depth--;
      }
    }
    return new JavaOutline(prefix.replaceFirst("\\.$", ""), publicType, mains);
  }

  public static boolean hasOutsideComments(String source, char wanted) {
    return words(source).stream().anyMatch(word -> word.indexOf(wanted) >= 0);
  }

  /** The folder from which its package leads to this one, if it lies where its package says. */
  public Optional<Path> packageRoot(Path folder) {
    Path root = folder;
    List<String> parts = packageName.isEmpty() ? List.of() : List.of(packageName.split("\\."));
    for (int i = parts.size() - 1; i >= 0 && root != null; i--) {
      root = FileNames.base(root).equals(parts.get(i)) ? root.getParent() : null;
    }
    return Optional.ofNullable(root).filter(any -> !parts.isEmpty());
  }

  /** Names, punctuation and literals, without comments. */
  private static List<String> words(String source) {
    List<String> words = new ArrayList<>();
    for (int i = 0, end; i < source.length(); i = end) {
      char c = source.charAt(i);
      end = i + 1;
      if (source.startsWith("//", i)) {
        end = past(source, i + 2, source.indexOf('\n') < 0 ? "\r" : "\n", /* escapes= */ false);
      } else if (source.startsWith("/*", i)) {
        end = past(source, i + 2, "*/", /* escapes= */ false);
      } else if (c == '"' || c == '\'') {
        String quote = source.startsWith("\"\"\"", i) ? "\"\"\"" : String.valueOf(c);
        end = past(source, i + quote.length(), quote, /* escapes= */ true);
        words.add(source.substring(i, Math.min(end, source.length())));
      } else if (!Character.isWhitespace(c)) {
        while (Character.isJavaIdentifierPart(c)
            && end < source.length()
            && Character.isJavaIdentifierPart(source.charAt(end))) {
          end++;
        }
        words.add(source.substring(i, end));
      }
    }
    return words;
  }

  private static int past(String source, int from, String closer, boolean escapes) {
    int at = from;
    while (at < source.length() && !source.startsWith(closer, at)) {
      at += escapes && source.charAt(at) == '\\' ? 2 : 1;
    }
    return at + closer.length();
  }
}
