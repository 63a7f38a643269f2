package judge.command.stress;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import judge.engine.build.Program;
import judge.engine.build.Tool;
import judge.engine.check.Checker;
import judge.engine.judging.Session;
import judge.engine.judging.ToolFailureException;
import judge.engine.process.Job;
import judge.engine.process.Run;
import judge.engine.tools.ToolOutput;
import judge.support.files.AtomicFile;
import judge.support.files.JudgeFaultException;
import judge.support.files.Scratch;

/**
 * Runs a Java tool many times in one JVM, under the limits of a single run. It is only ever a short
 * cut: whatever a batch does not deliver is run in the usual way, which also finds and reports any
 * fault. A tool that prints something else in a batch than alone gets no more batches.
 */
final class Batch {
  /** One run's arguments, which hold no line ends, and its standard input. */
  record Call(List<String> arguments, byte[] input) {}

  private final Session session;
  private final Tool tool;
  private volatile boolean usable;
  private volatile boolean audited;

  Batch(Session session, Tool tool) {
    this.session = session;
    this.tool = tool;
    List<String> command = tool.program().command();
    usable =
        tool.program().language().id().equals("java")
            && command.indexOf("-cp") == command.size() - 3;
  }

  boolean usable() {
    return usable;
  }

  /** The outputs of the first calls, up to one that fails or that there was no time for. */
  List<byte[]> run(List<Call> calls) {
    if (!usable || calls.size() < 2) {
      return List.of();
    }
    try (Scratch.Folder folder = session.scratch().newFolder()) {
      List<byte[]> outputs = outputs(calls, folder.path());
      if (outputs.isEmpty() || !(audited || agrees(calls.get(0), outputs.get(0)))) {
        usable = false;
        return List.of();
      }
      audited = true;
      return outputs;
    } catch (IOException e) {
      throw new JudgeFaultException("cannot run " + tool + " on a batch of inputs", e);
    }
  }

  private List<byte[]> outputs(List<Call> calls, Path folder) throws IOException {
    for (Class<?> type : BatchHost.class.getNestMembers()) {
      install(type, folder);
    }
    install(ExitRedirect.class, folder);
    for (int i = 0; i < calls.size(); i++) {
      Files.write(folder.resolve(i + ".arguments"), calls.get(i).arguments());
      Files.write(folder.resolve(i + ".input"), calls.get(i).input());
    }
    Program program = tool.program();
    List<String> command = new ArrayList<>(program.command());
    command.addAll(command.size() - 2, List.of(".", BatchHost.class.getName()));
    Program host =
        new Program(program.language(), command, program.options(), program.reads(), false);
    List<byte[]> outputs = new ArrayList<>();
    try (Run run =
        session.runner().run(host.job(List.of(), tool.limits(), folder, Job.Use.SHARED, null))) {
      // Anything on the JVM's own output went round System.out, and is missing from some file.
      while (run.output().size() == 0
          && outputs.size() < calls.size()
          && Checker.wrote(folder.resolve(outputs.size() + ".output"))) {
        outputs.add(Files.readAllBytes(folder.resolve(outputs.size() + ".output")));
      }
    }
    return outputs;
  }

  /** Copies a class out of the judge's jar, which a sandbox hides and which is slow to open. */
  private static void install(Class<?> type, Path folder) throws IOException {
    String name = type.getName().replace('.', '/') + ".class";
    try (InputStream in = requireNonNull(type.getResourceAsStream("/" + name))) {
      AtomicFile.write(folder.resolve(name), in.readAllBytes());
    }
  }

  private boolean agrees(Call call, byte[] output) throws IOException {
    try (Scratch.Folder folder = session.scratch().newFolder()) {
      Path input = Files.write(folder.path().resolve("input"), call.input());
      return Arrays.equals(output, ToolOutput.output(session, tool, call.arguments(), input));
    } catch (ToolFailureException e) {
      return false;
    }
  }
}
