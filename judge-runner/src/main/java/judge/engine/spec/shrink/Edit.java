package judge.engine.spec.shrink;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import judge.engine.spec.infer.InputText;
import judge.engine.spec.infer.InputText.Token;

/** Changes to one text, given in any order. A change within a deleted stretch goes with it. */
final class Edit {
  private record Splice(int start, int end, String replacement) {}

  private final InputText text;
  private final List<Splice> splices = new ArrayList<>();

  Edit(InputText text) {
    this.text = text;
  }

  void set(Token token, long value) {
    replace(token.start(), token.end(), Long.toString(value));
  }

  void replace(int start, int end, String replacement) {
    splices.add(new Splice(start, end, replacement));
  }

  String result() {
    splices.sort(
        Comparator.comparingInt(Splice::start)
            .thenComparing(splice -> !splice.replacement().isEmpty()));
    StringBuilder result = new StringBuilder();
    int done = 0;
    for (Splice splice : splices) {
      if (splice.start() >= done) {
        result.append(text.content, done, splice.start()).append(splice.replacement());
      }
      done = Math.max(done, splice.end());
    }
    return result.append(text.content, done, text.content.length()).toString();
  }
}
