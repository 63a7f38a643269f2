package judge.report.html;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import judge.support.text.SafeText;
import org.jspecify.annotations.Nullable;

/** One line on one side of a diff, in pieces that are each marked or not, and blank or not. */
record Side(long number, List<Piece> pieces) {
  private static final Pattern TOKEN = Pattern.compile("[ \t\n]|[^ \t\n]+");

  /** Blank text is a mark for each space, tab and line end. */
  record Piece(String text, boolean blank, boolean marked) {}

  /** Marks the tokens that the other line lacks; without one, none. */
  static @Nullable Side of(Window.@Nullable Line line, Window.@Nullable Line other) {
    if (line == null) {
      return null;
    }
    List<String> tokens = tokens(line.text());
    BitSet marked = new BitSet();
    if (other != null) {
      for (AbstractDelta<String> delta : DiffUtils.diff(tokens, tokens(other.text())).getDeltas()) {
        int from = delta.getSource().getPosition();
        marked.set(from, from + delta.getSource().size());
      }
    }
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
    return new Side(line.number(), pieces);
  }

  private static List<String> tokens(String text) {
    return TOKEN.matcher(text).results().map(MatchResult::group).toList();
  }
}
