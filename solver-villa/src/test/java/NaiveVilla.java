import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/** The solver's naive twin: one search from the hallway that carries the text of each plan. */
record NaiveVilla(int rooms, List<Pair> doors, List<Pair> switches) {
  record Pair(int from, int to) {}

  private record State(int room, int lights) {
    boolean lit(int light) {
      return (lights >> light & 1) != 0;
    }
  }

  String text() {
    StringBuilder text =
        new StringBuilder(rooms + " " + doors.size() + " " + switches.size() + "\n");
    doors.forEach(pair -> text.append(pair.from + " " + pair.to + "\n"));
    switches.forEach(pair -> text.append(pair.from + " " + pair.to + "\n"));
    return text + "\n";
  }

  String answer(int number) {
    String plan = plans().get(new State(rooms, 1 << rooms));
    String verdict =
        plan == null
            ? "The problem cannot be solved.\n"
            : "The problem can be solved in " + plan.lines().count() + " steps:\n" + plan;
    return "Villa #" + number + "\n" + verdict + "\n";
  }

  /** The first shortest plan for every state that can be reached. */
  private Map<State, String> plans() {
    State start = new State(1, 1 << 1);
    Map<State, String> plans = new HashMap<>(Map.of(start, ""));
    Queue<State> queue = new ArrayDeque<>(List.of(start));
    while (!queue.isEmpty()) {
      State at = queue.remove();
      for (int other = 1; other <= rooms; other++) {
        Pair pair = new Pair(at.room, other);
        State moved = new State(other, at.lights);
        boolean door = doors.contains(pair) || doors.contains(new Pair(other, at.room));
        if (door && at.lit(other) && !plans.containsKey(moved)) {
          plans.put(moved, plans.get(at) + "- Move to room " + other + ".\n");
          queue.add(moved);
        }
        State switched = new State(at.room, at.lights ^ 1 << other);
        if (switches.contains(pair) && other != at.room && !plans.containsKey(switched)) {
          String action = at.lit(other) ? "- Switch off" : "- Switch on";
          plans.put(switched, plans.get(at) + action + " light in room " + other + ".\n");
          queue.add(switched);
        }
      }
    }
    return plans;
  }
}
