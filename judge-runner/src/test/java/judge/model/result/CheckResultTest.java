package judge.model.result;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import judge.model.problem.Verdict;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckResultTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    error.c: In function 'error':               | error.c:2:5: error: 'x' undeclared
    a.c:1:2: warning: #warning error: soon      | a.c:3:10: fatal error: b.h: No such file
    print("an error: here"                      | SyntaxError: '(' was never closed
    warning: unused variable: `error`           | error[E0425]: cannot find value `x`
    Note: Main.java uses errors                 | Main.java:3: error: ';' expected
    A.cs(1,7): warning CS0168: 'error' unused   | A.cs(2,9): error CS1002: ; expected
    """)
  void aCompileErrorIsHeadedByTheFirstError(String before, String error) {
    CheckResult check =
        CheckResult.of(
            Verdict.CE,
            "the compiler failed",
            List.of(new Detail("compiler", before + "\n" + error)));
    assertThat(check.headline()).isEqualTo(error);
  }
}
