package judge.cli.option;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import judge.command.bundle.BundleOptions;
import judge.command.common.SolutionChoice;
import judge.command.config.Config;
import judge.command.profile.JudgeProfile;
import judge.support.files.Environment;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say what goes into a bundle, for bundle and submit. */
public final class BundleFlags {
  public static final String JUDGES =
      "uva, hdu, poj, kattis, domjudge, codeforces, atcoder, cses, or one from your judges.yaml.";

  @Option(
      names = {"-s", "--source"},
      paramLabel = "SOURCE",
      description =
          "A source file, or a folder of Java sources. Default: the problem's own solution, or its folder's one source.")
  private @Nullable Path source;

  @Option(
      names = "--source-path",
      paramLabel = "DIR",
      description = "A library of headers, Java classes or Python modules. May be repeated.")
  private List<Path> sourcePath = new ArrayList<>();

  @Mixin private BuildEncoding encoding = new BuildEncoding();

  @Option(
      names = "--java",
      paramLabel = "N",
      description = "The Java level, in place of the judge's.")
  private @Nullable String java;

  public BundleOptions options(@Nullable Path output, Environment environment) {
    return new BundleOptions(
        new SolutionChoice(
            source,
            null,
            Config.sourcePath(sourcePath, environment),
            UnaryOperator.identity(),
            environment),
        encoding.charset(),
        JudgingOptions.parse("--java", java, JudgeProfile::parseJavaLevel),
        output);
  }
}
