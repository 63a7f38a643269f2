package judge.report.html;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import judge.support.text.Units;

/** A linear axis from zero, with a few round ticks. */
record Axis(Unit unit, double step, double top, Span span) {
  static final List<Unit> PLAIN = List.of(new Unit(1, ""));
  static final List<Unit> MILLIS = List.of(new Unit(1, " ms"), new Unit(1000, " s"));
  static final List<Unit> BYTES =
      List.of(new Unit(1, " B"), new Unit(Units.KIB, " KiB"), new Unit(Units.MIB, " MiB"));

  record Unit(double size, String suffix) {}

  /** Where its two ends lie in the drawing. */
  record Span(int from, int to) {}

  record Tick(long at, String text) {}

  static Axis of(DoubleStream values, List<Unit> units, Span span) {
    double most = values.reduce(0.01, Math::max);
    Unit unit = units.stream().reduce((a, b) -> most >= b.size ? b : a).orElseThrow();
    double rough = most / unit.size / 6;
    double power = Math.pow(10, Math.floor(Math.log10(rough)));
    double step =
        DoubleStream.of(1, 2, 5)
            .map(digit -> digit * power)
            .filter(round -> round >= rough)
            .min()
            .orElse(10 * power);
    return new Axis(unit, step, 1.04 * most, span);
  }

  long place(double value) {
    return Math.round(span.from + (span.to - span.from) * value / top);
  }

  List<Tick> ticks() {
    return IntStream.rangeClosed(0, (int) (top / unit.size / step))
        .mapToObj(
            i ->
                new Tick(
                    place(i * step * unit.size),
                    Units.decimal(i * step, 3) + (i == 0 ? "" : unit.suffix)))
        .toList();
  }
}
