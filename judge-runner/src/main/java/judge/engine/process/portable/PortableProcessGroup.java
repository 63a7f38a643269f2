package judge.engine.process.portable;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import judge.engine.process.CommonsExec;
import judge.engine.process.Exit;
import judge.engine.process.Job;
import judge.model.result.Usage;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** A program that a shell has set up, and those of its descendants that were seen while it ran. */
final class PortableProcessGroup implements ProcessGroup {
  // Sets the stack, or the most that the host allows, and opens the input and output files if there
  // are any.
  private static final String SCRIPT =
      "ulimit -Ss \"$1\" 2>/dev/null || ulimit -Ss \"$(ulimit -Hs)\"; ulimit -Sc 0;"
          + " [ -z \"$2\" ] || exec <\"$2\"; [ -z \"$3\" ] || exec >\"$3\"; shift 3; exec \"$@\"";

  private final Job job;
  private final PortableOrphanKiller orphanKiller;
  private final Set<ProcessHandle> members = ConcurrentHashMap.newKeySet();
  private volatile @Nullable ProcessHandle root;
  private String output = "";

  PortableProcessGroup(Job job, PortableOrphanKiller orphanKiller) {
    this.job = job;
    this.orphanKiller = orphanKiller;
  }

  @Override
  public Process start() throws IOException {
    String stack = Long.toString(job.limits().stack() / Units.KIB);
    List<String> words =
        new ArrayList<>(
            Job.ofShell(SCRIPT, stack, Objects.toString(job.input(), ""), output).command());
    words.addAll(job.command());
    Process process = CommonsExec.start(words, job.environment(), job.folder());
    root = process.toHandle();
    add(root);
    return process;
  }

  @Override
  public boolean redirectOutput(Path file) {
    output = file.toString();
    return true;
  }

  private void add(ProcessHandle member) {
    if (members.add(member)) {
      orphanKiller.add(member);
    }
  }

  @Override
  public Usage sample(Duration wall) {
    findDescendants();
    return new Usage(null, wall, null);
  }

  private void findDescendants() {
    ProcessHandle program = root;
    if (program != null && program.isAlive()) {
      program.descendants().forEach(this::add);
    }
  }

  @Override
  public void kill() {
    findDescendants();
    members.forEach(ProcessHandle::destroyForcibly);
  }

  @Override
  public Exit exit(int status) {
    return Exit.ofShell(status);
  }

  @Override
  public void close() {
    orphanKiller.removeAll(members);
  }
}
