package judge.engine.compile;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import judge.testing.Hosts;
import judge.testing.Judged;
import judge.testing.UserFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The stack and memory limits reach every language, and memory that cannot be had is MLE. */
class LanguageLimitsIT {
  @TempDir Path folder;

  // Each program reads a number: it recurses that deep, or for 0 asks for terabytes.
  static Stream<Arguments> programs() {
    return Stream.of(
        Arguments.of(
            "node",
            "a.js",
            """
            const n = +require('fs').readFileSync(0, 'utf8'), f = d => d ? f(d - 1) + 1 : 0;
            console.log(n ? f(n) : new Uint8Array(2 ** 42).fill(1));"""),
        Arguments.of(
            "rustc",
            "a.rs",
            """
            use std::hint::black_box;
            fn f(d: u64) -> u64 { if d == 0 { 0 } else { *black_box(&f(d - 1)) + 1 } }
            fn main() {
              let n: u64 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
              if n == 0 { black_box(vec![1u8; 1 << 46]); }
              println!("{}", std::thread::spawn(move || f(n)).join().unwrap());
            }"""),
        Arguments.of(
            "go",
            "a.go",
            """
            package main
            import "fmt"
            var kept []byte
            func f(d int) int { if d == 0 { return 0 }; return f(d-1) + 1 }
            func main() { var n int; fmt.Scan(&n); if n == 0 { kept = make([]byte, 1<<42) }; fmt.Println(f(n)) }"""),
        Arguments.of(
            "mcs",
            "a.cs",
            """
            class P {
              static int F(int d) { return d == 0 ? 0 : F(d - 1) + 1; }
              static void Main() {
                int n = int.Parse(System.Console.ReadLine());
                System.Console.WriteLine(n == 0 ? (new long[2000000000, 1000])[0, 0] : F(n));
              }
            }"""));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("programs")
  void theStackIsTheProblemsAndRefusedMemoryIsMle(String compiler, String source, String text) {
    UserFolder.needs(compiler);
    Hosts.needsLinux();
    UserFolder user =
        new UserFolder(folder)
            .write(source, text)
            .addCase("p/deep", "300000", "300000\n")
            .addCase("p/huge", "0", "0\n");
    Judged roomy = Judged.by(user, "run", "p", "-s", source, "--time", "20s");
    assertThat(roomy.verdicts())
        .as("%s", roomy.outcome())
        .containsEntry("deep", "AC")
        .containsEntry("huge", "MLE");
    assertThat(
            Judged.by(
                    user, "run", "p", "-s", source, "--time", "20s", "--stack", "1MiB", "--case",
                    "deep")
                .verdict())
        .isEqualTo("RTE");
  }

  @Test
  void pythonOutOfMemoryInAThreadIsMleThoughItExitsWithZero() {
    UserFolder.needs("python3");
    UserFolder user =
        new UserFolder(folder)
            .addCase("p/1", "", "1\n")
            .write(
                "a.py",
                "import threading\nthreading.Thread(target=lambda: print([0] * 10**14)).start()");
    assertThat(Judged.by(user, "run", "p", "-s", "a.py").verdict()).isEqualTo("MLE");
  }

  @Test
  void staticArraysTooLargeToLinkAreMle() {
    Hosts.needsLinux();
    UserFolder.skipUnless(
        System.getProperty("os.arch").equals("amd64"), "the linker's limit is that of x86-64");
    UserFolder user =
        new UserFolder(folder)
            .addCase("p/1", "", "")
            .write(
                "a.c",
                "int a[1 << 29], b[1 << 29], c[1 << 29]; int main(int n, char** v) { return a[n] + b[n] + c[n]; }");
    assertThat(Judged.by(user, "run", "p", "-s", "a.c").said("1"))
        .startsWith("MLE its static arrays");
  }

  @Test
  void clangWithLibcxxHasTheHeaderOfEverythingAndRunsOutOfMemory() {
    UserFolder.needs("clang++");
    UserFolder user =
        new UserFolder(folder)
            .addCase("p/small", "1", "1\n")
            .addCase("p/huge", "10000000000000", "0\n")
            .write(
                ".config/judge/languages.yaml",
                "cpp:\n  compile: clang++ -stdlib=libc++ -std=c++11 -o program {sources}")
            .write(
                "a.cpp",
                "#include <bits/stdc++.h>\nint main() { long n; std::cin >> n; std::cout << std::vector<int>(n).size(); }");
    Judged run = Judged.by(user, "run", "p", "-s", "a.cpp", "--compile-time", "200s");
    assertThat(run.verdicts())
        .as("%s", run.outcome())
        .containsEntry("small", "AC")
        .containsEntry("huge", "MLE");
  }
}
