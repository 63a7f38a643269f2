package judge.engine.compile.language;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import judge.support.files.FileNames;
import org.jspecify.annotations.Nullable;

/** The little that must be known of a Java source before it is compiled: where its file belongs. */
public record JavaOutline(String packageName, @Nullable String publicType) {

  public static JavaOutline of(String source) {
    List<String> words = words(source);
    String packageName = "";
    boolean isPublic = false;
    int depth = 0;
    for (int i = 0; i + 1 < words.size(); i++) {
      String word = words.get(i);
      depth +=
          word.equals("{") || word.equals("(") ? 1 : word.equals("}") || word.equals(")") ? -1 : 0;
      if (depth > 0) {
        continue;
      }
      if (word.equals("package")) {
        packageName =
            words.stream()
                .skip(i + 1L)
                .takeWhile(part -> !part.equals(";"))
                .collect(Collectors.joining());
      } else if (isPublic && List.of("class", "interface", "enum", "record").contains(word)) {
        return new JavaOutline(packageName, words.get(i + 1));
      }
      isPublic = word.equals("public") || (isPublic && !word.equals("}") && !word.equals(";"));
    }
    return new JavaOutline(packageName, null);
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
