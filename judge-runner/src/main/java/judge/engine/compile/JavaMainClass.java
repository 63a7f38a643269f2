package judge.engine.compile;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The one rule for the class at which a Java program starts. */
public final class JavaMainClass {
  private JavaMainClass() {}

  /**
   * A class that has a main method.
   *
   * @param name its name with its package
   * @param isPublic whether it is the public class of its file
   */
  public record Candidate(String name, boolean isPublic) {
    private String simpleName() {
      return name.substring(name.lastIndexOf('.') + 1);
    }
  }

  /**
   * The only candidate; else the one called Main, the one named like the source, the public one, or
   * the one that is not nested. Empty if none of these leaves exactly one.
   *
   * @param sourceStem the name of the source file or folder, without its extension
   */
  public static Optional<Candidate> choose(List<Candidate> candidates, String sourceStem) {
    List<Predicate<Candidate>> preferences =
        List.of(
            any -> true,
            one -> one.simpleName().equalsIgnoreCase("Main"),
            one -> one.simpleName().equalsIgnoreCase(sourceStem),
            Candidate::isPublic,
            one -> !one.name().contains("$"));
    return preferences.stream()
        .map(preference -> candidates.stream().filter(preference).toList())
        .filter(preferred -> preferred.size() == 1)
        .map(preferred -> preferred.get(0))
        .findFirst();
  }
}
