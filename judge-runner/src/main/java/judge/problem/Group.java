package judge.problem;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Cases and smaller groups that are graded together. The outermost group's name is empty. */
public record Group(String name, List<Part> parts, Grading grading) implements Part {
  public Group {
    parts = List.copyOf(parts);
  }

  @Override
  public List<Case> cases() {
    List<Case> cases = new ArrayList<>();
    for (Part part : parts) {
      cases.addAll(part.cases());
    }
    return cases;
  }

  /** The same tree with each case changed, or dropped for null. A group left empty goes too. */
  public Group map(Function<Case, @Nullable Case> change) {
    List<Part> kept = new ArrayList<>();
    for (Part part : parts) {
      Part changed = part instanceof Group group ? group.map(change) : change.apply((Case) part);
      if (changed != null && !changed.cases().isEmpty()) {
        kept.add(changed);
      }
    }
    return new Group(name, kept, grading);
  }
}
