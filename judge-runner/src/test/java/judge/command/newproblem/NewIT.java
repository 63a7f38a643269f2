package judge.command.newproblem;

import static judge.testing.Sums.expect;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import judge.testing.Sums;
import judge.testing.UserFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code judge new}. */
class NewIT {
  @TempDir Path folder;

  @Test
  void aNewProblemRunsAtOnceAndIsNotMadeTwice() {
    UserFolder user = new UserFolder(folder);
    expect(0, user, "new 'a: b'");
    assertThat(expect(0, user, "run 'a: b'").out()).contains("1 of 1 case passed");
    assertThat(expect(2, user, "new 'a: b' -l c").err()).contains("already there");
    assertThat(Sums.files(user, "a: b"))
        .containsExactly(".starter", "Main.java", "cases.yaml", "sample.ans", "sample.in");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "language: C | '' | main.c | scanf",
        "template: t.cpp | '' | main.cpp | // mine",
        "{language: cpp, template: t.cpp} | '' | main.cpp | // mine",
        "{language: cpp, template: t.cpp} | -l cpp | main.cpp | // mine",
        "{language: cpp, template: t.cpp} | -l PYTHON | main.py | input()",
        "'' | -l pypy | main.py | #!/usr/bin/env pypy3",
        "{language: cpp, template: t.cpp} | --template Template.java | Main.java | public class Main { Main m; }",
        "'' | --template other.java | Solution.java | public class Solution"
      })
  void theOptionsComeBeforeTheConfigAndNoSolutionIsNamedAfterItsTemplate(
      String config, String options, String name, String content) {
    UserFolder user =
        new UserFolder(folder)
            .write(".config/judge/config.yaml", config)
            .write(".config/judge/t.cpp", "// mine")
            .write("Template.java", "public class Template { Template m; }")
            .write("other.java", "public class Solution {}");
    expect(0, user, "new p " + options);
    assertThat(user.read("p/" + name)).contains(content);
    assertThat(user.read("p/cases.yaml")).contains("solution: " + name);
  }
}
