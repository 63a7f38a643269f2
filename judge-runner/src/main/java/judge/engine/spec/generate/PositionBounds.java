package judge.engine.spec.generate;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import judge.engine.spec.constraint.Figure;
import judge.engine.spec.constraint.Ranges;
import judge.engine.spec.constraint.Rule;
import judge.engine.spec.constraint.StoredValues;
import judge.model.spec.Name;

/**
 * Finds the range of each position of a list that is about to be made, from the rules that tie it
 * to other values.
 */
final class PositionBounds {
  private final InputGenerator generator;
  private final NameSource source;
  private final Ranges ranges;
  private final SplittableRandom random;
  private final Rule[] linking;
  private final List<Name> row;
  private final List<Figure> earlier;
  private final List<Figure.Steering> picking;

  PositionBounds(
      InputGenerator generator,
      BoundedSpec spec,
      NameSource source,
      Ranges ranges,
      SplittableRandom random) {
    this.generator = generator;
    this.source = source;
    this.ranges = ranges;
    this.random = random;
    linking = spec.rules.linking(source.scope);
    row = spec.layout().block(source.scope).names();
    earlier =
        spec.tree.all(Figure.class).stream()
            .filter(
                figure ->
                    row.contains(figure.name())
                        && !spec.layout().namesIn(source.scope).contains(figure.source()))
            .toList();
    picking = source.steerings.stream().filter(Figure.Steering::picksOut).toList();
  }

  /** Returns false if nothing tells the positions apart. */
  boolean narrow(long[] floor, long[] ceiling) {
    if (ranges.low(source.scope.count) != floor.length
        || (picking.isEmpty()
            && Stream.of(linking).noneMatch(rule -> rule.names().contains(source.name)))) {
      return false;
    }
    StoredValues stored = ranges.stored(source.name);
    Ranges trial = ranges.copy();
    long[] gathered = picking.stream().mapToLong(generator::gathered).toArray();
    if (stored != null) {
      stored.foresee(floor, ceiling);
    }
    // What a neighbour implies travels along the list, so it is swept forth, back and forth again.
    for (int sweep = 0; sweep < (stored == null ? 1 : 3); sweep++) {
      for (int step = 0; step < floor.length; step++) {
        int at = sweep == 1 ? floor.length - 1 - step : step;
        moveTo(at, trial);
        trial.set(source.name, floor[at], ceiling[at]);
        boolean possible = floor[at] <= ceiling[at] && trial.propagate(linking) == null;
        for (int i = 0; i < gathered.length && sweep == 0; i++) {
          Figure.Steering steering = picking.get(i);
          possible &=
              steering.narrow(source.name, trial, gathered[i], source.sharing(steering), random);
          gathered[i] = steering.figure().gather(gathered[i], trial, "");
        }
        if (possible) {
          floor[at] = trial.low(source.name);
          ceiling[at] = trial.high(source.name);
        }
      }
    }
    if (stored != null) {
      stored.foresee(new long[0], new long[0]);
    }
    return true;
  }

  /** Gives the other names of the row what is known of them at a position. */
  private void moveTo(int at, Ranges trial) {
    trial.take(ranges);
    trial.set(source.scope.position, at + 1, at + 1);
    for (Figure figure : earlier) {
      for (long value : figure.results(0, trial)) {
        trial.set(figure.name(), value, value);
      }
    }
    for (Name name : row) {
      long[] prepared = generator.source(name).prepared;
      if (at < prepared.length) {
        trial.narrow(name, prepared[at], prepared[at]);
      }
    }
  }
}
