package judge.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.text.ShellWords;

/** A problem with tools in shell, which start quickly: the sum of a list of numbers. */
public final class Sums {
  /** Leaves out every 77. */
  public static final String WRONG =
      "read n; read -a a; s=0; for x in ${a[@]}; do ((x == 77)) || ((s += x)); done; echo $s\n";

  public static final String RIGHT =
      "read n; read -a a; s=0; for x in ${a[@]}; do ((s += x)); done; echo $s\n";
  public static final String VALIDATOR =
      "read n; read -a a; [[ $n =~ ^[1-9][0-9]*$ && $n == ${#a[@]} ]] || { echo 'bad count' >&2; exit 1; }\n";
  public static final String GENERATOR =
      "a=(); for ((i = 0; i < $2 + 2; i++)); do a+=($((($1 * 7 + i * 13) % 101))); done; echo ${#a[@]}; echo ${a[@]}\n";
  public static final String INDEX =
      "# Mine.\nsolution: right.sh\nvalidator: valid.sh\ngenerator: gen.sh\ncases:\n  - name: one\n";

  private Sums() {}

  /** The problem in p, and wrong.sh beside it. */
  public static UserFolder in(Path folder) {
    return new UserFolder(folder)
        .write("p/cases.yaml", INDEX)
        .write("p/right.sh", RIGHT)
        .write("p/valid.sh", VALIDATOR)
        .write("p/gen.sh", GENERATOR)
        .addCase("p/one", "1\n5\n", "5\n")
        .write("wrong.sh", WRONG);
  }

  public static List<String> files(UserFolder user, String folder) {
    return Folders.list(user.path(folder)).stream().map(FileNames::base).toList();
  }

  /** Runs the judge with these words, and expects this exit status. */
  public static UserFolder.Outcome expect(int status, UserFolder user, String words) {
    UserFolder.Outcome outcome = user.judge(ShellWords.split(words).toArray(String[]::new));
    assertThat(outcome.status()).as("%s: %s", words, outcome).isEqualTo(status);
    return outcome;
  }
}
