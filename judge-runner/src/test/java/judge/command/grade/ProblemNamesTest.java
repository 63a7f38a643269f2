package judge.command.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProblemNamesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      villa keytask     | VILLA        | 0  | 0  | 0
          villa keytask     | b            | 1  | 1  | 1
          villa keytask     | KeyTask (1)  | -1 | 1  | 1
          villa keytask     | b - Copy     | -1 | 1  | 1
          villa keytask     | c            | -1 | -1 | -1
          villa keytask     | ProblemB     | -1 | -1 | 1
          villa keytask     | Question 2   | -1 | -1 | 1
          villa keytask     | Group A      | -1 | -1 | -1
          villa keytask     | ann_villa_v2 | -1 | 0  | 0
          villa keytask     | a_keytask    | -1 | 1  | 1
          villa keytask     | village      | -1 | -1 | 0
          b c               | a            | -1 | -1 | -1
          b c               | B            | 0  | 0  | 0
          C-sum D-max       | d            | 1  | 1  | 1
          C-sum D-max       | Sum          | 0  | 0  | 0
          villa a           | a            | 1  | 1  | 1
          villa a_plus_b    | a            | 0  | 0  | 0
          a_plus_b villa    | my_a_plus_b  | -1 | 0  | 0
          two-sum café      | TwoSum       | 0  | 0  | 0
          two-sum café      | CAFE\u0301   | 1  | 1  | 1
          1-11 11-1         | 11_1         | 1  | 1  | 1
          1 2               | task2 (1)    | -1 | -1 | 1
          """)
  void aFileNamesItsProblem(String problems, String file, int named, int mentioned, int suggested) {
    ProblemNames names = new ProblemNames(List.of(problems.split(" ")), List.of());
    assertThat(names.named(file).orElse(-1)).isEqualTo(named);
    assertThat(names.mentioned(file).orElse(-1)).isEqualTo(mentioned);
    assertThat(names.suggested(file).orElse(-1)).isEqualTo(suggested);
  }

  @Test
  void aTitleCountsUnlessTwoProblemsShareIt() {
    ProblemNames names =
        new ProblemNames(List.of("p1", "p2", "p3"), List.of("New Villa", "Sum", "Sum"));
    assertThat(names.named("NewVilla")).contains(0);
    assertThat(names.named("sum")).isEmpty();
  }

  @Test
  void problemsThatNoFileCouldTellApartAreRefused() {
    assertThatThrownBy(() -> new ProblemNames(List.of("Sum", "sum"), List.of()))
        .hasMessageContaining("'Sum' and 'sum' have the same name");
  }
}
