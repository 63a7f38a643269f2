package judge.format.folder;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import judge.format.ProblemFiles;
import judge.model.problem.Case;
import judge.model.problem.Problem;
import judge.support.files.AtomicFile;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which files of a folder or zip are its cases. */
class CaseFilesTest {
  @TempDir Path folder;
  private ProblemFiles files;

  @BeforeEach
  void setUp() {
    files = new ProblemFiles(folder);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      10.in 10.out 2.in 2.out | 2=2.in>2.out 10=10.in>10.out
      I.1 O.1 I.10 O.10 I.2 O.2 | 1=I.1>O.1 2=I.2>O.2 10=I.10>O.10
      in/01.txt out/01.txt in/max.txt out/max.txt | 01=in/01.txt>out/01.txt max=in/max.txt>out/max.txt
      in/in01.txt out/in01.txt | in01=in/in01.txt>out/in01.txt
      in/01.in out/01.in | 01=in/01.in>out/01.in
      in/a.in out/a.out | a=in/a.in>out/a.out
      in/a out/a in/b.txt out/b.ans | a=in/a>out/a b=in/b.txt>out/b.ans
      in/01_n_1.5e5 out/01_n_1.5e5 in/max.rnd out/max.rnd | 01_n_1.5e5=in/01_n_1.5e5>out/01_n_1.5e5 max.rnd=in/max.rnd>out/max.rnd
      tests/In/1.TXT tests/Out/1.txt | tests/1=tests/In/1.TXT>tests/Out/1.txt
      input/input00.txt output/output00.txt | 00=input/input00.txt>output/output00.txt
      input01.txt output01.txt Input.java Output.java | 01=input01.txt>output01.txt
      INPUT1.TXT output1.txt | 1=INPUT1.TXT>output1.txt
      in1.txt ans1.txt a.cpp a a.out | 1=in1.txt>ans1.txt
      in1 out1 | 1=in1>out1
      t.dummy.in.1 t.dummy.out.1 t.in.1a t.out.1a | t.1a=t.in.1a>t.out.1a t.dummy.1=t.dummy.in.1>t.dummy.out.1
      in_order.in.1 in_order.out.1 | in_order.1=in_order.in.1>in_order.out.1
      t.in1 t.out1 t.i02 t.o02 | t.1=t.in1>t.out1 t.02=t.i02>t.o02
      01 01.a 02 02.a libx.a libx | 01=01>01.a 02=02>02.a
      001.dat 001.ans | 001=001.dat>001.ans
      1.in 1.sol | 1=1.in>1.sol
      1.in 1.ok 2.in 2.a | 1=1.in>1.ok 2=2.in>2.a
      1.in.txt 1.out.txt | 1=1.in.txt>1.out.txt
      Test01/SUM.INP Test01/SUM.OUT | Test01/SUM=Test01/SUM.INP>Test01/SUM.OUT
      t1/input.txt t1/output.txt | t1=t1/input.txt>t1/output.txt
      ts1_input.txt ts1_output.txt | ts1=ts1_input.txt>ts1_output.txt
      input_1.txt expected_output_1.txt | 1=input_1.txt>expected_output_1.txt
      testInput1.txt testOutput1.txt | test1=testInput1.txt>testOutput1.txt
      in1.txt ans1.txt input.txt output.txt | 1=in1.txt>ans1.txt
      A.in A.ans a.in a.ans | A=A.in>A.ans a=a.in>a.ans
      in/A.txt out/A.txt in/a.txt out/a.txt | A=in/A.txt>out/A.txt a=in/a.txt>out/a.txt
      con.in con.ans nul.in nul.out | con=con.in>con.ans nul=nul.in>nul.out
      big.out/1.in big.out/1.ans 2.in 2.ans | 2=2.in>2.ans big.out/1=big.out/1.in>big.out/1.ans
      1.in 1.ans 2.in | 1=1.in>1.ans 2=2.in>
      in/1.txt out/1.txt in/2.txt | 1=in/1.txt>out/1.txt 2=in/2.txt>
      in1.txt ans1.txt in2.txt notes.txt mine.in | 1=in1.txt>ans1.txt 2=in2.txt> mine=mine.in>
      01 01.a 02 | 01=01>01.a 02=02>
      """)
  void inputsArePairedWithTheirAnswersInAFolderAndInAZip(String names, String pairs) {
    files.touch("p/", names).zip("p.zip", names + " README.md");
    assertThat(ProblemFiles.pairs(files.load("p"))).containsExactlyInAnyOrder(pairs.split(" "));
    assertThat(ProblemFiles.pairs(files.load("p.zip"))).containsExactlyInAnyOrder(pairs.split(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      in1.txt ans1.txt out1.txt | p/ans1.txt: and out1.txt both belong to the case '1'
      in/1.txt out/1.txt ans/1.txt | p/ans/1.txt: and out/1.txt both belong
      in/1.txt out/1.txt out/1.ans | both belong to the case '1'
      in1.txt input1.txt out1.txt | p/in1.txt: and input1.txt both belong
      in/01.txt out/01.txt 01 01.a | both belong to the case '01'
      01 01.a 01.out | p/01.a: and 01.out both belong
      1.in 1.IN 1.ans | both belong to the case '1'
      A/in/1.txt A/out/1.txt B/in/1.txt B/out/1.txt | several problems (A, B); name one folder, or choose with --case 'A/*'
      ab/ab.in.1 ab/ab.out.1 cd/cd.in.1 cd/cd.out.1 | several problems (ab, cd)
      """)
  void anAmbiguousPairingIsRefused(String names, String message) {
    files.touch("p/", names).refusal("p").hasMessageContaining(message);
  }

  @Test
  void aSitesNamesCountBesideTheUsualOnes() {
    Problem problem = files.touch("p/", "1.in 1.out in/2.txt out/2.txt 3.ans").load("p");
    assertThat(ProblemFiles.pairs(problem)).containsExactly("1=1.in>1.out", "2=in/2.txt>out/2.txt");
    assertThat(problem.leftOut()).singleElement().asString().contains("3.ans");
    files
        .touch("q/", "in1.txt out1.txt in2.txt out2.txt")
        .write("q/cases.yaml", "cases: [{name: a, input: in1.txt, answer: out1.txt}]");
    assertThat(ProblemFiles.pairs(files.load("q")))
        .containsExactly("a=in1.txt>out1.txt", "2=in2.txt>out2.txt");
  }

  @ParameterizedTest
  @CsvSource({"input.txt output.txt", "in.txt out.txt", "build/in build/out"})
  void theFilesThatAProgramReadsAndWritesAreNoCase(String names) {
    Problem problem = files.touch("p/", names).load("p");
    assertThat(problem.cases()).isEmpty();
    assertThat(problem.leftOut())
        .singleElement()
        .asString()
        .contains("may be a program's own output");
    assertThat(problem.caseStore().folder(problem)).isEqualTo(files.path("p"));
  }

  @Test
  void casesYamlListsASitesCasesByName() {
    files
        .touch("p/", "in1.txt ans1.txt in2.txt ans2.txt")
        .write("p/cases.yaml", "cases: [{name: 2, note: First.}]");
    Problem problem = files.load("p");
    assertThat(problem.cases()).extracting(Case::name).containsExactly("2", "1");
    assertThat(problem.caseStore().folder(problem)).isEqualTo(files.path("p"));
  }

  @ParameterizedTest
  @CsvSource({"1.in, 3", "1.ans, 3", "1.ans, 9000"})
  void aFileWithOnlyCarriageReturnsIsRefusedUnlessItIsRaw(String name, int lineLength) {
    files.touch("p/", "1.in 1.ans").write("p/" + name, ("x".repeat(lineLength) + "\r").repeat(2));
    files.refusal("p").hasMessageContaining("p/" + name + ": its lines end in CR alone");
    assertThat(files.write("p/cases.yaml", "cases: [{name: 1, raw: true}]").load("p").cases())
        .hasSize(1);
  }

  @Test
  void ofManyCasesTheFirstBadOneIsNamed() {
    for (int i = 1; i <= 300; i++) {
      files.write("p/" + i + ".in", i < 140 ? "1\n" : "1\r2\r").write("p/" + i + ".ans", "");
    }
    files.refusal("p").hasMessageContaining("p/140.in: its lines end in CR alone");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
  void aWideEncodingIsRefused(String charset) {
    AtomicFile.write(
        files.touch("p/", "1.ans").path("p/1.in"), "\ufeff1\n".getBytes(Charset.forName(charset)));
    files.refusal("p").hasMessageContaining("p/1.in: is saved as " + charset);
  }

  @Test
  void aCrlfThatStraddlesTheInspectedStartIsNoLoneReturn() {
    files.touch("p/", "1.ans").write("p/1.in", "x".repeat(4095) + "\r\n");
    assertThat(files.load("p").cases()).hasSize(1);
  }

  @Test
  void aCaseWhoseNameIsNotUtf8IsRefusedAndAnotherSuchFileIsIgnored() {
    files.touch("p/", "1.in 1.ans");
    UserFolder user = new UserFolder(folder);
    user.command("sh", "-c", "touch p/$(printf 'caf\\351').txt");
    assertThat(files.load("p").cases()).hasSize(1);
    user.command("sh", "-c", "n=$(printf 'caf\\351'); touch p/$n.in p/$n.ans");
    files.refusal("p").hasMessageContaining("is not valid UTF-8; rename it");
  }

  @Test
  void aLinkToAMissingFolderIsRefused() throws IOException {
    files.touch("p/", "1.in 1.ans");
    Files.createSymbolicLink(files.path("p/more"), files.path("gone"));
    files.refusal("p").hasMessageContaining("p/more: is a link to nothing");
  }
}
