package judge.command.bundle;

import static judge.testing.Sums.expect;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.file.Path;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptBundleIT {
  @TempDir Path folder;
  private UserFolder user;

  @BeforeEach
  void findPython() {
    UserFolder.needs("python3");
    user = new UserFolder(folder);
  }

  private String runAlone(String arguments) {
    expect(0, user, "bundle " + arguments + " -o alone/a.py");
    UserFolder.Outcome run =
        new UserFolder(user.path("alone")).env("PYTHONUTF8", "1").command("python3", "a.py");
    assertThat(run.status()).as("%s", run).isZero();
    return run.out();
  }

  @Test
  void modulesAndPackagesKeepTheirOwnNamesAndRunOnce() {
    user.write(
            "src/a.py",
            """
            #!/usr/bin/env python3
            "The döc."
            from __future__ import annotations; import sys, helper
            from algo.graph import *
            import bare.inner.leaf as leaf
            # import unused
            name = "main"
            def late(): return __import__("lazy").name
            if __name__ == "__main__":
                print(__doc__, name, helper.name, helper.text, dsu.name, leaf.name, late())
            """)
        .write(
            "src/helper.py",
            "\uFEFFprint('once')\r\nname = __name__\r\ntext = '''\\\\é''' + ''\r\nif __name__ == '__main__':\r\n    import unused\r\n    print('test') # '")
        .write("src/unused.py", "secret")
        .write("src/lazy.py", "name = 'lazy'")
        .write("lib/algo/__init__.py", "import helper")
        .write("lib/algo/base.py", "name = 'base'")
        .write("lib/algo/graph/__init__.py", "__all__ = ['dsu']")
        .write("lib/algo/graph/dsu.py", "from ..base import name")
        .write("lib/bare/inner/leaf.py", "name = 'leaf'");
    assertThat(runAlone("src/a.py --source-path lib"))
        .isEqualTo("once\nThe döc. main helper \\é base leaf lazy\n");
    assertThat(user.read("alone/a.py")).startsWith("#!").doesNotContain("secret");
    assertThat(expect(2, user, "bundle src/a.py --source-path lib -o lib/algo/base.py").err())
        .contains("would be lost");
  }

  @Test
  void aMissingModuleIsNamedUnlessItsImportMayFail() {
    String optional =
        "import heapq\r\ntry:\r\n    import no_such_debug\r\nexcept ImportError:\r\n    pass";
    assertThat(expect(0, user.write("a.py", optional), "bundle a.py").out()).isEqualTo(optional);
    assertThat(expect(1, user.write("a.py", "\nimport no_such_helper"), "bundle a.py").err())
        .contains("a.py:2: no module named no_such_helper");
  }

  @Test
  void syntaxThatIsTooNewForTheJudgeIsRefused() {
    user.write("a.py", "import helper").write("helper.py", "\nprint(n := 1)");
    assertThat(expect(1, user, "bundle a.py --for uva").err())
        .contains("uva, Python 3.5.1", "helper.py:2:");
  }

  @Test
  void anotherCharacterSetIsDeclaredOrNamedButNeverGuessed() {
    Charset gbk = Charset.forName("GBK");
    user.write("a.py", "import helper\nprint('释' + helper.text)".getBytes(gbk))
        .write("helper.py", "text = '释'".getBytes(gbk));
    assertThat(expect(2, user, "bundle a.py").err()).contains("a.py:2: is not UTF-8", "--encoding");
    assertThat(runAlone("a.py --encoding GBK")).isEqualTo("释释\n");
    user.write(
            "a.py",
            "#!/usr/bin/python3\n# coding: gbk\nimport helper\nprint('释' + helper.text)"
                .getBytes(gbk))
        .write("helper.py", "text = '释'");
    assertThat(runAlone("a.py")).isEqualTo("释释\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      a.js  | const h = require('./helper');       | helper.js
      a.js  | import { f } from "./lib/helper.js"; | lib/helper.js
      a.mjs | import "./helper.mjs";               | helper.mjs
      a.cjs | require("./helper")                  | helper.js
      a.js  | read(__dirname + "/primes.txt")      | primes.txt
      a.py  | open(Path(__file__).parent / "p.txt") | p.txt
      a.rs  | mod helper; fn main() {}             | helper/mod.rs
      a.rs  | const T: &str = include_str!("t");   | t
      a.sh  | source "$(dirname "$0")/helper.sh"   | helper.sh
      a.rb  | require_relative 'helper'            | helper.rb
      a.py2 | import sys, helper                   | helper.py
      """)
  void anyOtherSourceThatNeedsALocalFileIsRefusedByName(String source, String text, String needed) {
    assertThat(expect(1, user.write(source, text).write(needed, ""), "bundle -s " + source).err())
        .contains(source + " needs " + needed + ",");
  }

  @Test
  void aScriptThatPrefersALocalInputNeedsNoFile() {
    user.write("a.sh", "[ -f \"${0%/*}/input.txt\" ] && exec <\"${0%/*}/input.txt\"; cat");

    assertThat(expect(0, user.write("input.txt", ""), "bundle a.sh").out()).endsWith("cat");
  }

  @Test
  void anyOtherSourcePassesThrough() {
    String script = "# source helper.sh\necho helper.sh\n";
    assertThat(expect(0, user.write("a.sh", script).write("helper.sh", ""), "bundle a.sh"))
        .isEqualTo(new UserFolder.Outcome(0, script, ""));
    UserFolder.Outcome unknown =
        expect(0, user.write("a.pas", "begin end."), "bundle -s a.pas --for uva");
    assertThat(unknown.out()).isEqualTo("begin end.");
    assertThat(unknown.err()).contains("warning: a.pas was not compiled");
  }
}
