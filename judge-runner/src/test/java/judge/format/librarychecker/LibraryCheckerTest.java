package judge.format.librarychecker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import judge.format.ProblemFiles;
import judge.model.problem.Case;
import judge.model.problem.JurySolution;
import judge.model.problem.Problem;
import judge.model.problem.Verdict;
import judge.testing.Judged;
import judge.testing.Sums;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A small problem in a repository of its own. The answer is the input plus one. */
class LibraryCheckerTest {
  private static final String INFO =
      """
      title = 'Next'
      timelimit = 2.5
      [[tests]]
          name = "example.in"
          number = 1
      [[tests]]
          name = "big.cpp"
          number = 2
      [[solutions]]
          name = "function.cpp"
          function = true
          expect = "WA"
          allow_tle = true
      [params]
          N_MAX = 1_000
          EPS = 1e-9
          WORD = "yes"
      """;
  private static final String P = "repo/math/next/";

  @TempDir Path folder;
  private ProblemFiles files;

  @BeforeEach
  void setUp() throws NoSuchAlgorithmException {
    List<String> hashes = new ArrayList<>();
    for (Map.Entry<String, Integer> test :
        Map.of("example_00", 5, "big_00", 1000, "big_01", 999).entrySet()) {
      hashes.add(hash(test.getKey() + ".in", test.getValue()));
      hashes.add(hash(test.getKey() + ".out", test.getValue() + 1));
    }
    files =
        new ProblemFiles(folder)
            .write(
                "repo/common/io.h",
                "#include <stdio.h>\ninline int read(FILE* f) { int n = -1; return fscanf(f, \"%d\", &n) == 1 ? n : -1; }\n")
            .write(P + "info.toml", INFO)
            .write(P + "hash.json", "{" + String.join(",", hashes) + "}")
            .write(P + "gen/example_00.in", "5\n")
            .write(
                P + "gen/big.cpp",
                program("../params.h", "printf(\"%lld\\n\", N_MAX - (v[1][0] - '0'));"))
            .write(
                P + "verifier.cpp",
                program("params.h", "int n = read(stdin); return n < 0 || n > N_MAX;"))
            .write(
                P + "checker.cpp",
                program("io.h", "return read(fopen(v[2], \"r\")) != read(fopen(v[3], \"r\"));"))
            .write(P + "sol/correct.cpp", program("io.h", "printf(\"%d\\n\", read(stdin) + 1);"))
            .write(P + "grader/solve.hpp", "int solve(int);\n")
            .write(
                P + "grader/grader.cpp",
                program("solve.hpp", "printf(\"%d\\n\", solve(read(stdin)));"))
            .write(
                P + "sol/function.cpp", "#include \"solve.hpp\"\nint solve(int) { return 6; }\n");
  }

  private static String program(String header, String body) {
    return (header.equals("io.h") ? "" : "#include \"io.h\"\n")
        + "#include \""
        + header
        + "\"\nint main(int, char** v) { "
        + body
        + " }\n";
  }

  private static String hash(String file, int number) throws NoSuchAlgorithmException {
    return '"'
        + file
        + "\": \""
        + HexFormat.of()
            .formatHex(MessageDigest.getInstance("SHA-256").digest((number + "\n").getBytes(UTF_8)))
        + '"';
  }

  @Test
  void aProblemWithAnEmptyInfoFileIsNoPlainFolder() {
    files.write(P + "info.toml", "").refusal(P).hasMessageStartingWith(P + "info.toml");
  }

  @Test
  void infoTomlIsRead() {
    Problem problem = files.load(P);
    assertThat(List.of(problem.name(), problem.title())).containsExactly("next", "Next");
    assertThat(problem.limits().general().time()).hasMillis(2500);
    assertThat(problem.cases())
        .extracting(Case::name)
        .containsExactly("example_00", "big_00", "big_01");
    assertThat(problem.sources().own().headers().get("params.h"))
        .isEqualTo("#define N_MAX (long long)1000\n#define EPS 1.0E-9\n#define WORD \"yes\"\n");
    JurySolution.Demand demand = problem.solutions().get(1).demands().get(0);
    assertThat(demand.permitted()).containsExactly(Verdict.AC, Verdict.WA, Verdict.TLE);
    assertThat(demand.required()).containsExactly(Verdict.WA);
    assertThat(problem.skipped()).isEmpty();
    assertThat(files.locate("repo")).containsExactly("repo/math/next");
  }

  @Test
  void itsCasesAreMadeAndHeldToTheirHashes() {
    UserFolder.needs("g++");
    UserFolder user = new UserFolder(folder);
    List<String> before = Sums.files(user, P);
    assertThat(Sums.expect(0, user, "verify " + P).out()).contains("2 of 2 solutions as expected");
    assertThat(Sums.files(user, P)).isEqualTo(before);
    user.write(P + "gen/example_00.in", "6\n");
    assertThat(Judged.by(user, "run", P, "--case", "example_00").said("example_00"))
        .startsWith("JE")
        .contains("SHA-256");
  }

  @Test
  void aParamsHeaderThatIsLeftOverMustAgree() {
    String header =
        "#define N_MAX (long long)1000\r\n#define EPS 1e-09\r\n#define WORD \"yes\"\r\n";
    assertThat(files.write(P + "params.h", header).load(P).cases()).hasSize(3);
    files
        .write(P + "params.h", header.replace("1000", "999"))
        .refusal(P)
        .hasMessageContaining("params.h: differs from [params]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      2.5 | "soon" | 'timelimit' must be a number of seconds
      2.5 | = | info.toml:2: not valid TOML
      number = 1 | number = 2 | needs gen/example_01.in, which is missing
      number = 2 | number = 2000000 | a problem may have 100000 cases
      big.cpp | ../../big.cpp | leads outside
      name = "big.cpp" | file = "big.cpp" | each [[tests]] needs a name
      1_000 | [1] | the parameter 'N_MAX' must
      """)
  void aFaultIsNamed(String old, String text, String message) {
    files.write(P + "info.toml", INFO.replace(old, text)).refusal(P).hasMessageContaining(message);
  }
}
