package judge.author;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import judge.build.Program;
import judge.build.Tool;
import judge.files.JudgeFault;
import judge.judging.Session;
import judge.judging.ToolFailure;
import judge.process.Run;
import judge.process.Scratch;
import org.jspecify.annotations.Nullable;

/** Runs the programs whose output is data: generators and reference solutions. */
public final class Helpers {
  private static final String SERIAL = "-XX:+UseSerialGC";

  private Helpers() {}

  /**
   * The tool with a JVM, if it has one, set to start quickly. Only G1 maps the JDK's archived heap
   * on every version, which spares building the module graph at each start.
   */
  public static Tool quick(Tool tool) {
    Program program = tool.program();
    if (!program.options().contains(SERIAL)) {
      return tool;
    }
    Set<String> options = new LinkedHashSet<>(program.options());
    options.removeIf(option -> option.equals(SERIAL) || option.matches("-Xm[sn].*"));
    options.addAll(List.of("-XX:+UseG1GC", "-Xms16m"));
    options.addAll(program.language().toolOptions());
    return new Tool(
        tool.role(),
        tool.source(),
        new Program(
            program.language(),
            program.command(),
            List.copyOf(options),
            program.reads(),
            program.ready()),
        tool.limits());
  }

  /**
   * What the tool prints.
   *
   * @throws ToolFailure unless it exits with 0 within its limits
   */
  public static byte[] output(
      Session session, Tool tool, List<String> arguments, @Nullable Path input) {
    try (Scratch.Folder folder = session.scratch().newFolder();
        Run run = session.runner().run(tool.job(arguments, folder.path(), input));
        InputStream output = run.output().open()) {
      if (!run.succeeded()) {
        throw new ToolFailure(tool.breakdown(run).orElse(tool + " " + run.exit()), run.errors());
      }
      return output.readAllBytes();
    } catch (IOException e) {
      throw new JudgeFault("cannot read the output of " + tool, e);
    }
  }
}
