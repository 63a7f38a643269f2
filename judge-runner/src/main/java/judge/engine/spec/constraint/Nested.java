package judge.engine.spec.constraint;

import judge.model.spec.Origin;

/**
 * Of two lines of a choice, the second never outnumbers the first, as with push and pop. The group
 * has the positions of the two options, and an entry is the id of one of them.
 */
public record Nested(Group group, Origin origin) implements Property {
  @Override
  public Check check(Ranges ranges) {
    return new Check() {
      private long depth;

      @Override
      public boolean allows(long option, long none) {
        return depth > 0 || option == group.names().get(0).id;
      }

      @Override
      public void add(long option, long none) {
        depth += option == group.names().get(0).id ? 1 : -1;
      }
    };
  }
}
