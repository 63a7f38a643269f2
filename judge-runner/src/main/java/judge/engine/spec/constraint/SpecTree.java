package judge.engine.spec.constraint;

import java.util.List;
import judge.model.spec.Layout;

/**
 * A spec as a layout and its constraints. Reading, generating, inferring and shrinking all work on
 * this.
 *
 * @param origin where it was written, as a message names that
 * @param readings for each constraint that could be read in two ways, the way that is in use
 */
public record SpecTree(
    String origin, Layout layout, List<Constraint> constraints, List<String> readings) {
  public SpecTree {
    constraints = List.copyOf(constraints);
    readings = List.copyOf(readings);
  }

  public <T extends Constraint> List<T> all(Class<T> kind) {
    return constraints.stream().filter(kind::isInstance).map(kind::cast).toList();
  }
}
