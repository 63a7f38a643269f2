package judge.report.html;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import judge.report.html.Window.Line;
import judge.support.text.SafeText;
import org.jspecify.annotations.Nullable;

/**
 * One line on one side of a diff, in pieces that are each marked or not, and blank or not.
 *
 * @param named whether it is the line that the verdict's message names
 */
record Side(long number, List<Piece> pieces, boolean named) {
  private static final Pattern TOKEN = Pattern.compile("[ \t\n]|[^ \t\n]+");

  /** Blank text is a mark for each space, tab and line end. */
  record Piece(String text, boolean blank, boolean marked) {}

  static @Nullable Side plain(@Nullable Line line) {
    return line == null ? null : of(line, new BitSet(), /* named= */ false);
  }

  /** Marks the token in focus, and the tokens that the other line lacks, if one is given. */
  static @Nullable Side marked(
      @Nullable Line line, @Nullable Line other, BiPredicate<String, String> same) {
    if (line == null) {
      return null;
    }
    List<String> tokens = tokens(line);
    BitSet marked = other == null ? new BitSet() : differing(tokens, tokens(other), same);
    for (int i = 0, start = 0; i < tokens.size(); start += tokens.get(i++).length()) {
      if (start <= line.focus() && line.focus() < start + tokens.get(i).length()) {
        marked.set(i);
      }
    }
    return of(line, marked, line.focus() >= 0);
  }

  Side asNamed() {
    return new Side(number, pieces, /* named= */ true);
  }

  /** Equal counts are compared token against token, for the reason that {@link DiffRows} gives. */
  private static BitSet differing(
      List<String> mine, List<String> theirs, BiPredicate<String, String> same) {
    BitSet marked = new BitSet();
    if (mine.size() == theirs.size()) {
      for (int i = 0; i < mine.size(); i++) {
        marked.set(i, !same.test(mine.get(i), theirs.get(i)));
      }
      return marked;
    }
    for (AbstractDelta<String> delta : DiffUtils.diff(mine, theirs, same).getDeltas()) {
      int from = delta.getSource().getPosition();
      marked.set(from, from + delta.getSource().size());
    }
    return marked;
  }

  private static Side of(Line line, BitSet marked, boolean named) {
    List<String> tokens = tokens(line);
    List<Piece> pieces = new ArrayList<>();
    for (int i = 0; i < tokens.size(); i++) {
      String token = tokens.get(i);
      Piece piece = new Piece(SafeText.spaces(token), " \t\n".contains(token), marked.get(i));
      Piece last = pieces.isEmpty() ? null : pieces.get(pieces.size() - 1);
      if (last != null && last.blank == piece.blank && last.marked == piece.marked) {
        pieces.set(pieces.size() - 1, new Piece(last.text + piece.text, last.blank, last.marked));
      } else {
        pieces.add(piece);
      }
    }
    return new Side(line.number(), pieces, named);
  }

  private static List<String> tokens(Line line) {
    return TOKEN.matcher(line.text()).results().map(MatchResult::group).toList();
  }
}
