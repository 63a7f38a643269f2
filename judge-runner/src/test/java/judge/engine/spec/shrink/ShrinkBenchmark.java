package judge.engine.spec.shrink;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import judge.engine.spec.infer.SpecInference;
import judge.model.result.Outcome;
import judge.support.concurrency.Tasks;

/**
 * Measures shrinking with no validator. Each failing input is shrunk twice: by an inferred spec,
 * and by the format's validator, which the first shrinker is not given.
 */
final class ShrinkBenchmark {
  private static final int SAMPLES = 300;

  /** What the shape left of one input, and its size over that of the validator's result. */
  record Result(String input, boolean valid, double ratio) {}

  private ShrinkBenchmark() {}

  /** The argument is the number of failing inputs for each format. */
  public static void main(String[] args) {
    List<Result> all = new ArrayList<>();
    for (Format format : Stream.concat(GrowingFormats.all(), Formats.all()).toList()) {
      List<Result> results =
          LongStream.rangeClosed(1, Long.parseLong(args[0]))
              .mapToObj(seed -> shrink(format, seed))
              .toList();
      print(format.name(), results);
      all.addAll(results);
    }
    print("all", all);
  }

  private static void print(String name, List<Result> results) {
    double[] ratios = results.stream().mapToDouble(Result::ratio).sorted().toArray();
    System.out.printf(
        Locale.ROOT,
        "%-32s %d of %d valid, median size %.2f, largest %.2f%n",
        name,
        results.stream().filter(Result::valid).count(),
        results.size(),
        ratios[ratios.length / 2],
        ratios[ratios.length - 1]);
  }

  static Result shrink(Format format, long seed) {
    String input = format.failingInput(seed);
    Random random = new Random(-seed);
    List<byte[]> samples =
        Stream.concat(
                Stream.of(input),
                Stream.generate(() -> format.generator().apply(random)).limit(SAMPLES))
            .map(text -> text.getBytes(ISO_8859_1))
            .toList();
    // The worst that a real solution and reference could do: they differ on every invalid input.
    Best byShape =
        new Best(
            input,
            text ->
                format.judge(text).valid() ? format.judge(text) : new Oracle.Outcome<>(true, text));
    Best byValidator = new Best(input, format::judge);
    try (Tasks workers = new Tasks(1)) {
      SpecInference.constraints(samples)
          .ifPresent(
              spec ->
                  Shrinker.shrink(
                      samples.get(0), spec, byShape, workers, 1, Duration.ofMinutes(2)));
      Shrinker.shrink(samples.get(0), null, byValidator, workers, 1, Duration.ofMinutes(2));
    }
    return new Result(
        byShape.text,
        format.judge(byShape.text).valid(),
        (double) byShape.text.length() / byValidator.text.length());
  }

  /** Keeps the smallest failing input. */
  private static final class Best implements Oracle<String> {
    private final Function<String, Outcome<String>> judge;
    private String text;

    Best(String input, Function<String, Outcome<String>> judge) {
      this.text = input;
      this.judge = judge;
    }

    @Override
    public Outcome<String> test(byte[] candidate) {
      return judge.apply(new String(candidate, ISO_8859_1));
    }

    @Override
    public void tried(Outcome<String> outcome) {
      text = Objects.requireNonNullElse(outcome.failure(), text);
    }
  }
}
