package judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import judge.files.Folders;
import judge.files.Names;
import judge.testing.Desk;
import judge.text.Words;

/** A problem with tools in shell, which start quickly: the sum of a list of numbers. */
final class Sums {
  /** Leaves out every 77. */
  static final String WRONG =
      "read n; read -a a; s=0; for x in ${a[@]}; do ((x == 77)) || ((s += x)); done; echo $s\n";

  static final String RIGHT =
      "read n; read -a a; s=0; for x in ${a[@]}; do ((s += x)); done; echo $s\n";
  static final String VALIDATOR =
      "read n; read -a a; [[ $n =~ ^[1-9][0-9]*$ && $n == ${#a[@]} ]] || { echo 'bad count' >&2; exit 1; }\n";
  static final String GENERATOR =
      "a=(); for ((i = 0; i < $2 + 2; i++)); do a+=($((($1 * 7 + i * 13) % 101))); done; echo ${#a[@]}; echo ${a[@]}\n";
  static final String INDEX =
      "# Mine.\nsolution: right.sh\nvalidator: valid.sh\ngenerator: gen.sh\ncases:\n  - name: one\n";

  private Sums() {}

  /** The problem in p, and wrong.sh beside it. */
  static Desk in(Path folder) {
    return new Desk(folder)
        .write("p/cases.yaml", INDEX)
        .write("p/right.sh", RIGHT)
        .write("p/valid.sh", VALIDATOR)
        .write("p/gen.sh", GENERATOR)
        .addCase("p/one", "1\n5\n", "5\n")
        .write("wrong.sh", WRONG);
  }

  static List<String> files(Desk desk, String folder) {
    return Folders.list(desk.path(folder)).stream().map(Names::base).toList();
  }

  /** Runs the judge with these words, and expects this exit status. */
  static Desk.Outcome expect(int status, Desk desk, String words) {
    Desk.Outcome outcome = desk.judge(Words.split(words).toArray(String[]::new));
    assertThat(outcome.status()).as("%s: %s", words, outcome).isEqualTo(status);
    return outcome;
  }
}
