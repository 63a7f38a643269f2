package judge.command.stress.shrink;

import java.util.BitSet;
import java.util.List;
import judge.command.stress.shrink.Text.Line;
import judge.command.stress.shrink.Text.Token;

/** Items of an input that stand one after another, any of which can be taken out. */
interface Series {
  int size();

  void drop(Edit edit, BitSet items);

  /** Stretches of whole lines: item i runs from bound i to bound i + 1. */
  record Blocks(List<Integer> bounds) implements Series {
    @Override
    public int size() {
      return bounds.size() - 1;
    }

    @Override
    public void drop(Edit edit, BitSet items) {
      items.stream().forEach(i -> edit.delete(bounds.get(i), bounds.get(i + 1)));
    }
  }

  /** Lines. */
  record Rows(List<Line> lines) implements Series {
    @Override
    public int size() {
      return lines.size();
    }

    @Override
    public void drop(Edit edit, BitSet items) {
      items.stream().forEach(i -> edit.delete(lines.get(i).start(), lines.get(i).end()));
    }
  }

  /** Tokens, in groups such as the two coordinates of a point. */
  record Tokens(List<Token> tokens, int group) implements Series {
    @Override
    public int size() {
      return tokens.size() / group;
    }

    @Override
    public void drop(Edit edit, BitSet items) {
      int lastKept = items.previousClearBit(size() - 1);
      for (int i : items.stream().toArray()) {
        // An item takes the space after it, or at the end the one before, so none is left over.
        int first = i * group;
        if (i < lastKept) {
          edit.delete(tokens.get(first).start(), tokens.get(first + group).start());
        } else {
          edit.delete(
              i == 0 ? tokens.get(0).start() : tokens.get(first - 1).end(),
              tokens.get(first + group - 1).end());
        }
      }
    }
  }

  /** The characters of a word. */
  record Characters(Token word) implements Series {
    @Override
    public int size() {
      return word.length();
    }

    @Override
    public void drop(Edit edit, BitSet items) {
      items.stream().forEach(i -> edit.delete(word.start() + i, word.start() + i + 1));
    }
  }
}
