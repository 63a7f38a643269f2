package judge.engine.spec.constraint;

import judge.model.spec.Name;
import judge.model.spec.Origin;

/** What stands for a whole string when it is compared with another. */
record StringHash(Name name, Name source, Origin origin) implements Figure {
  @Override
  public long gather(long sofar, Ranges ranges, String string) {
    return LongSet.hash(string);
  }
}
