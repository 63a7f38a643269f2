package judge.engine.host;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import judge.engine.cache.CacheKey;
import judge.engine.compile.language.Toolchain;
import judge.engine.judging.Session;
import judge.engine.process.Job;
import judge.engine.process.ResourceLimits;
import judge.support.files.AtomicFile;
import judge.support.files.Folders;
import judge.support.files.Scratch;
import judge.support.text.Units;

/** The idle hosts of one program, and the starting of new ones. Safe for many threads. */
final class HostPool implements AutoCloseable {
  // Whatever a host leaks is bounded by its life.
  private static final int MAX_RUNS = 50_000;
  // The forks of a host share its hash seed and addresses. Where those matter, hosts are replaced
  // after so many runs, or after this share of all runs so far.
  private static final int MIN_RUNS = 20;
  private static final int SHARE_OF_RUNS = 16;
  // The judge times each run itself; the host as a whole has no time limit to speak of.
  private static final Duration MAX_LIFE = Duration.ofHours(1);
  private static final long HOST_MEMORY = 64 * Units.MIB;

  private final Session session;
  private final HostKind kind;
  private final Toolchain toolchain;
  private final Job program;
  private final Deque<Host> idle = new ArrayDeque<>();
  private long runs;
  private boolean closed;

  /**
   * @param program the job that would run it with no arguments
   */
  HostPool(Session session, HostKind kind, Toolchain toolchain, Job program) {
    this.session = session;
    this.kind = kind;
    this.toolchain = toolchain;
    this.program = program;
  }

  /** A host that is ready, to be given back or closed. Empty if none can be started. */
  Optional<Host> take() {
    synchronized (this) {
      if (!idle.isEmpty()) {
        return Optional.of(idle.pop());
      }
    }
    return start();
  }

  void giveBack(Host host) {
    synchronized (this) {
      long life = host.isOrderSensitive() ? Math.max(MIN_RUNS, ++runs / SHARE_OF_RUNS) : MAX_RUNS;
      if (!closed && host.runs() < Math.min(life, MAX_RUNS)) {
        idle.push(host);
        return;
      }
    }
    host.close();
  }

  private Optional<Host> start() {
    Path files = install();
    Scratch.Folder folder = session.scratch().newFolder();
    Optional<Host> host =
        session
            .runner()
            .start(job(files, folder.path()))
            .map(process -> new Host(process, folder, program.sandboxed()));
    boolean ready = false;
    try {
      ready = host.isPresent() && host.get().awaitReady();
      return ready ? host : Optional.empty();
    } finally {
      if (!ready) {
        host.ifPresentOrElse(Host::close, folder::close);
      }
    }
  }

  private Job job(Path files, Path folder) {
    // A fork's output is a file, so the limit on files is what stops a flood.
    ResourceLimits limits =
        program
            .limits()
            .withCpu(MAX_LIFE)
            .withWall(MAX_LIFE)
            .withMemory(program.limits().memory() + HOST_MEMORY)
            .withFiles(2L * Host.MAX_BYTES);
    return program
        .withCommand(kind.command(program.command(), files))
        .withFolder(folder)
        .withLimits(limits)
        .withReads(Stream.concat(program.reads().stream(), Stream.of(files)).toList());
  }

  /** Puts the host's files in the cache: a sandbox hides the judge's jar. */
  private Path install() {
    Map<String, byte[]> files = new TreeMap<>(kind.files());

    List<String> build = kind.build(toolchain.programs().values().iterator().next());
    CacheKey key = new CacheKey().add("host " + build);
    files.forEach((name, content) -> key.add(name).add(content));
    return session
        .cache()
        .get(
            key,
            folder -> {
              files.forEach((name, content) -> AtomicFile.write(folder.resolve(name), content));
              if (!build.isEmpty()) {
                compile(build, folder);
              }
              Folders.open(folder, false);
              return "";
            })
        .folder();
  }

  /** If this fails, so does the host's start, and the program gets ordinary processes. */
  private void compile(List<String> command, Path folder) {
    session
        .runner()
        .run(
            program
                .withCommand(command)
                .withFolder(folder)
                .withLimits(ResourceLimits.FOR_HELPERS)
                .withProgramFolder(null))
        .close();
  }

  @Override
  public synchronized void close() {
    closed = true;
    idle.forEach(Host::close);
    idle.clear();
  }
}
