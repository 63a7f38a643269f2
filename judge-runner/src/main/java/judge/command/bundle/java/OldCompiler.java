package judge.command.bundle.java;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.eclipse.jdt.core.compiler.CategorizedProblem;
import org.eclipse.jdt.internal.compiler.Compiler;
import org.eclipse.jdt.internal.compiler.DefaultErrorHandlingPolicies;
import org.eclipse.jdt.internal.compiler.ICompilerRequestor;
import org.eclipse.jdt.internal.compiler.batch.CompilationUnit;
import org.eclipse.jdt.internal.compiler.env.ICompilationUnit;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;
import org.eclipse.jdt.internal.compiler.problem.DefaultProblemFactory;

/** Compiles as Java 5, 6 or 7 with ecj, since javac has dropped those levels. */
final class OldCompiler {
  private OldCompiler() {}

  static List<SourceError> errors(SourceFile file, int level, OldApi api) {
    String version = "1." + level;
    CompilerOptions options =
        new CompilerOptions(
            Map.of(
                CompilerOptions.OPTION_Compliance, version,
                CompilerOptions.OPTION_Source, version,
                CompilerOptions.OPTION_TargetPlatform, version));
    List<SourceError> errors = new ArrayList<>();
    ICompilerRequestor collect =
        result -> {
          if (result.hasErrors()) {
            for (CategorizedProblem error : result.getErrors()) {
              errors.add(new SourceError(file, error.getSourceStart(), error.getMessage()));
            }
          }
        };
    ICompilationUnit[] units = {
      new CompilationUnit(file.text().toCharArray(), file.getName(), null)
    };
    new Compiler(
            new OldJdk(api),
            DefaultErrorHandlingPolicies.proceedWithAllProblems(),
            options,
            collect,
            new DefaultProblemFactory(Locale.ROOT))
        .compile(units);
    return errors;
  }
}
