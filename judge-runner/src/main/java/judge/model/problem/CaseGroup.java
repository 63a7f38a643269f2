package judge.model.problem;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Cases and smaller groups that are graded together. The outermost group's name is empty.
 *
 * @param filtered whether cases that count for it were left out, as by --case
 */
@RecordBuilder
public record CaseGroup(String name, List<TestItem> parts, Grading grading, boolean filtered)
    implements TestItem, CaseGroupBuilder.With {
  public CaseGroup(String name, List<TestItem> parts, Grading grading) {
    this(name, parts, grading, /* filtered= */ false);
  }

  public CaseGroup {
    parts = List.copyOf(parts);
  }

  @Override
  public List<Case> cases() {
    List<Case> cases = new ArrayList<>();
    for (TestItem part : parts) {
      cases.addAll(part.cases());
    }
    return cases;
  }

  /** Whether this group, or one within it, is graded in such a way. */
  public boolean anyGrading(Predicate<Grading> test) {
    return test.test(grading)
        || parts.stream()
            .anyMatch(part -> part instanceof CaseGroup inner && inner.anyGrading(test));
  }

  /** The same tree with each case changed, or dropped for null. A group left empty goes too. */
  public CaseGroup map(Function<Case, @Nullable Case> change) {
    List<TestItem> kept = new ArrayList<>();
    boolean lost = filtered;
    for (TestItem part : parts) {
      TestItem changed =
          part instanceof CaseGroup group ? group.map(change) : change.apply((Case) part);
      boolean stays = changed != null && !changed.cases().isEmpty();
      if (stays) {
        kept.add(changed);
      }
      lost |=
          (!stays || (changed instanceof CaseGroup inner && inner.filtered))
              && !grading.ignored().contains(part.name());
    }
    return new CaseGroup(name, kept, grading, lost);
  }
}
