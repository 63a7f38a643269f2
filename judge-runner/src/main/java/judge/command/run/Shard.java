package judge.command.run;

/** One of several machines' shares of the work. Pieces go to them in turn, in a fixed order. */
public final class Shard {
  private final int index;
  private final int count;
  private int handedOut;

  private Shard(int index, int count) {
    this.index = index;
    this.count = count;
  }

  /** Reads I/N, where I runs from 1 to N. */
  public static Shard parse(String text) {
    String[] parts =
        text.strip().matches("\\d{1,6}/\\d{1,6}")
            ? text.strip().split("/")
            : new String[] {"0", "0"};
    int index = Integer.parseInt(parts[0]);
    int count = Integer.parseInt(parts[1]);
    if (index < 1 || index > count) {
      throw new IllegalArgumentException("'" + text + "' is not I/N with I from 1 to N, as in 2/4");
    }
    return new Shard(index - 1, count);
  }

  /** The same share, with no work handed out yet. */
  public Shard fromTheStart() {
    return new Shard(index, count);
  }

  /** Hands out the next piece of work, and says whether it falls to this machine. */
  public boolean takesNext() {
    return handedOut++ % count == index;
  }

  public boolean isWhole() {
    return count == 1;
  }
}
