import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The solver's naive twin: the rules as stated, searched one step at a time. */
record NaiveMap(List<String> rows) {
  private record State(int row, int column, Set<Character> keys) {}

  String text() {
    return rows.size() + " " + rows.get(0).length() + "\n" + String.join("\n", rows) + "\n\n";
  }

  String answer() {
    int start = String.join("", rows).indexOf('*');
    int columns = rows.get(0).length();
    Set<State> layer = Set.of(new State(start / columns, start % columns, Set.of()));
    Set<State> seen = new HashSet<>(layer);
    for (int steps = 0; !layer.isEmpty(); steps++) {
      Set<State> next = new HashSet<>();
      for (State state : layer) {
        if (square(state.row, state.column) == 'X') {
          return "Escape possible in " + steps + " steps.\n";
        }
        enter(state.row - 1, state.column, state.keys, next);
        enter(state.row + 1, state.column, state.keys, next);
        enter(state.row, state.column - 1, state.keys, next);
        enter(state.row, state.column + 1, state.keys, next);
      }
      next.removeIf(state -> !seen.add(state));
      layer = next;
    }
    return "The poor student is trapped!\n";
  }

  private void enter(int row, int column, Set<Character> keys, Set<State> into) {
    char square = square(row, column);
    boolean locked = "BYRG".indexOf(square) >= 0 && !keys.contains(Character.toLowerCase(square));
    if (square != '#' && !locked) {
      Set<Character> held = new HashSet<>(keys);
      if (Character.isLowerCase(square)) {
        held.add(square);
      }
      into.add(new State(row, column, held));
    }
  }

  private char square(int row, int column) {
    boolean inside = row >= 0 && row < rows.size() && column >= 0 && column < rows.get(0).length();
    return inside ? rows.get(row).charAt(column) : '#';
  }
}
