package judge.command.time;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import judge.model.result.Usage;
import judge.model.timing.RunSeries;

/** One program's runs so far, case by case. */
final class RunLog {
  final String label;

  /** Whether the run that failed only exceeded a limit, among cases that grow in size. */
  boolean outgrown;

  private final Map<String, List<Usage>> runs = new LinkedHashMap<>();
  private final Map<String, RunSeries> summaries = new HashMap<>();
  private final Function<String, Optional<Usage>> runCase;

  /** {@code runCase} runs the named case once, and gives nothing if that run failed. */
  RunLog(String label, List<String> cases, Function<String, Optional<Usage>> runCase) {
    this.label = label;
    this.runCase = runCase;
    cases.forEach(name -> runs.put(name, new ArrayList<>()));
  }

  /** The cases that it is still timed on. */
  Set<String> cases() {
    return runs.keySet();
  }

  void run(String name) {
    if (runs.containsKey(name)) {
      summaries.remove(name);
      runCase.apply(name).ifPresentOrElse(requireNonNull(runs.get(name))::add, () -> discard(name));
    }
  }

  /**
   * A wrong program's speed means nothing, but one that outgrew a limit keeps its smaller sizes.
   */
  private void discard(String failed) {
    List<String> names = List.copyOf(runs.keySet());
    names.subList(outgrown ? names.indexOf(failed) : 0, names.size()).forEach(runs::remove);
  }

  boolean wantsMore(String name) {
    List<Usage> soFar = runs.get(name);
    return soFar != null && (soFar.isEmpty() || !summary(name).steady());
  }

  private RunSeries summary(String name) {
    return summaries.computeIfAbsent(name, any -> new RunSeries(requireNonNull(runs.get(name))));
  }

  /** The cases that have been timed at least once. */
  Map<String, RunSeries> series() {
    Map<String, RunSeries> series = new LinkedHashMap<>();
    runs.forEach(
        (name, soFar) -> {
          if (!soFar.isEmpty()) {
            series.put(name, summary(name));
          }
        });
    return series;
  }
}
