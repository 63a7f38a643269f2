package judge.command.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import judge.engine.check.Comparer;
import judge.model.problem.Comparison;
import judge.model.problem.Verdict;
import judge.support.files.TextFiles;
import judge.testing.Sums;
import judge.testing.UserFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The exported scripts repeat the judge's protocols and comparisons, so one table goes through
 * both.
 */
class AdapterIT {
  // It does what the first line of the input says, and otherwise compares. It can give partial
  // points.
  private static final String CHECKER =
      """
      import sys
      protocol, words = "%s", sys.argv[1:]
      def end(status, said="", printed="", **files):
          for name, text in files.items():
              open(words[2] + name + ".txt", "w").write(text)
          print(printed)
          print(said, file=sys.stderr)
          sys.exit(status)
      order = open(words[0]).readline()
      if "(" in order:
          exec(order)
      same = (sys.stdin if protocol == "icpc" else open(words[2 * (protocol != "cph")])).read() == open(words[1]).read()
      signs = "quitp, partial, score.txt"
      end(*{"testlib": [1 - same], "cph": [1 - same], "cms": [0, "", int(same)], "icpc": [43 - same]}[protocol])
      """;

  private static final Map<String, String> ORDERS =
      Map.of(
          "testlib",
              """
          end(0)
          end(1, 'wrong answer')
          end(2, 'wrong output format')
          end(2, 'usage: check.py')
          end(3, 'FAIL')
          end(4)
          end(8)
          end(5)
          end(42)
          end(0, 'partially correct (0)')
          end(1, 'partially correct (1)')
          end(3, 'partially correct (3)')
          end(7, 'partially correct (7)')
          end(90, 'partially correct (40)')
          end(0, 'partially correct (9) was printed')
          end(7, 'points 0.5 half')
          end(7, 'points 0.25\\npoints 0.75')
          end(7, 'points 1')
          end(7, 'points 12')
          end(7, 'points 5e-1')
          end(7, 'points 0 none')
          end(7, 'points many')
          end(7, 'points points_info=some')
          end(7)
          int('a crash')
          __import__('os').abort()
          """,
          "cms",
              """
          end(0, '', '1.0')
          end(0, '', '1')
          end(0, '', ' 1.5 ')
          end(0, 'translate:wrong', '0.0')
          end(0, '', '-1')
          end(0, '', '0.5')
          end(0, '', '.25\\r\\nmore')
          end(0, '', '5e-1')
          end(0, '', '1.0 fine')
          end(0, '', 'score 1')
          end(0)
          end(1, '', '1.0')
          int('a crash')
          """,
          "cph",
              """
          end(0)
          end(1)
          end(2)
          end(5)
          int('no number')
          misspelt()
          __import__('os').abort()
          """,
          "icpc",
              """
          end(42)
          end(43)
          end(0)
          end(1)
          end(42, score='0.5')
          end(42, score='1')
          end(42, score='0')
          end(42, score='many')
          end(43, score='0.5')
          end(42, score_multiplier='0.25')
          int('a crash')
          """);

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "testlib, false",
    "testlib, true",
    "cms, false",
    "cms, true",
    "cph, false",
    "icpc, false",
    "icpc, true"
  })
  void aToolsEveryEndingMeansTheSameInAPackage(String protocol, boolean scored) {
    UserFolder user =
        new UserFolder(folder)
            .write(
                "p/cases.yaml",
                "solution: right.sh\nchecker: {source: check.py, protocol: "
                    + protocol
                    + "}\n"
                    + (scored ? "subtasks: [{name: all, points: 10, cases: '*'}]\n" : ""))
            .write("p/check.py", CHECKER.formatted(protocol))
            .write("p/right.sh", "echo 1\n")
            .addCase("p/plain", "1\n", "1\n");
    Sums.expect(0, user, "export p --to icpc -o out --no-sandbox");
    List<String> orders = ORDERS.get(protocol).lines().toList();
    for (int i = 0; i < orders.size(); i++) {
      user.addCase("p/z" + i, orders.get(i) + "\n", "1\n")
          .addCase(
              "out/data/secret/" + (scored ? "1-all/z" : "z") + i, orders.get(i) + "\n", "1\n");
    }

    Map<String, String> here = results(user, "p", orders, scored ? 10 : 0);
    assertThat(here).hasSameSizeAs(orders).containsValues("WA 0.0", "JE 0.0");
    assertThat(results(user, "out", orders, scored ? 1 : 0))
        .containsExactlyInAnyOrderEntriesOf(here);
  }

  private static Map<String, String> results(
      UserFolder user, String problem, List<String> orders, int scale) {
    user.judge(
        "run",
        problem,
        "-s",
        "p/right.sh",
        "--all-cases",
        "--no-sandbox",
        "--json",
        problem + ".json");
    Map<String, String> results = new HashMap<>();
    for (JsonNode one : user.json(problem + ".json").at("/results/0/cases")) {
      String[] name = one.get("name").asText().split("z");
      if (name.length == 2) {
        results.put(
            orders.get(Integer.parseInt(name[1])),
            Verdict.valueOf(one.get("verdict").asText()).coarse()
                + " "
                + one.path("score").asDouble() * scale);
      }
    }
    return results;
  }

  @Test
  void theExportedComparisonAgreesWithTheJudges() throws IOException {
    UserFolder.needs("python3");
    List<String> pieces =
        List.of(
            " ", " ", "\n", "\n", "\r\n", "\t", "\r", "\f", "a", "A", "0", "-0", "+0", "00", "1",
            "1.0", "1.001", "1.01", ".5", "5e-1", "-", "100.", "100.05", "nan", "1e400");
    Random random = new Random(32);
    StringBuilder table = new StringBuilder();
    List<String> expected = new ArrayList<>();
    for (int i = 0; i < 4000; i++) {
      List<String> answer =
          new ArrayList<>(
              random.ints(random.nextInt(6), 0, pieces.size()).mapToObj(pieces::get).toList());
      List<String> output = new ArrayList<>(answer);
      int at = random.nextInt(output.size() + 1);
      output.subList(at, Math.min(output.size(), at + random.nextInt(2))).clear();
      output.add(at, random.nextInt(4) == 0 ? "" : pieces.get(random.nextInt(pieces.size())));
      Comparison.Mode mode =
          List.of(
                  Comparison.Mode.LINES,
                  Comparison.Mode.WORDS,
                  Comparison.Mode.TOKENS,
                  Comparison.Mode.EXACT)
              .get(i % 4);
      BigDecimal tolerance =
          mode != Comparison.Mode.EXACT && random.nextBoolean() ? new BigDecimal("0.001") : null;
      Comparison comparison = Comparison.of(mode, tolerance).withIgnoreCase(random.nextBoolean());
      byte[] got = String.join("", output).getBytes(UTF_8);
      byte[] wanted = String.join("", answer).getBytes(UTF_8);
      String row =
          String.join(
              ",",
              mode.name().toLowerCase(Locale.ROOT),
              comparison.ignoreCase() ? "ignore-case" : "keep-case",
              tolerance == null ? "0" : "0.001",
              HexFormat.of().formatHex(got),
              HexFormat.of().formatHex(wanted));
      table.append(row).append('\n');
      expected.add(
          row
              + (Comparer.accepts(
                      () -> new ByteArrayInputStream(wanted),
                      () -> new ByteArrayInputStream(got),
                      comparison)
                  ? " 0"
                  : " 1"));
    }
    UserFolder user =
        new UserFolder(folder)
            .write("table", table.toString())
            .write("compare.py", TextFiles.resource("/judge/export/compare.py"))
            .write(
                "each.py",
                """
            import compare, pathlib
            for row in open("table").read().split():
                mode, case, tolerance, got, wanted = row.split(",")
                pathlib.Path("got").write_bytes(bytes.fromhex(got))
                pathlib.Path("wanted").write_bytes(bytes.fromhex(wanted))
                print(row, compare.main(mode, case, tolerance, "", "got", "wanted"))
            """);

    Set<String> found =
        user.command("python3", "each.py").out().lines().collect(Collectors.toSet());
    assertThat(expected).filteredOn(row -> !found.contains(row)).isEmpty();
    assertThat(expected).filteredOn(row -> row.endsWith(" 0")).hasSizeBetween(500, 3500);
  }
}
