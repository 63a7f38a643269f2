package judge.model.spec;

import java.util.List;

/** A part of a spec's layout. */
public sealed interface Item permits Name, Block, Item.Literal, Item.Choice, Item.Break {
  /** A word that stands for itself, with one char for each of its bytes. */
  record Literal(String text) implements Item {}

  /** Lines of which one is taken. */
  record Choice(String name, List<Block> options) implements Item {
    public Choice {
      options = List.copyOf(options);
    }
  }

  /** The end of a line, or a line that is empty. */
  enum Break implements Item {
    LINE_END,
    EMPTY_LINE
  }
}
