package judge.engine.host;

import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import judge.engine.compile.language.Toolchain;
import judge.engine.judging.Session;
import judge.engine.process.ExceededLimit;
import judge.engine.process.Job;
import judge.engine.process.OutputBuffer;
import judge.engine.process.Run;
import judge.model.result.Usage;
import judge.support.files.JudgeFaultException;
import judge.support.text.SafeText;

/**
 * Runs one program in hosts for as long as they can be trusted with it. Safe for many threads.
 *
 * <p>A run that ends oddly or comes near a limit is repeated in an ordinary process. So are the
 * 1st, 4th, 16th run and so on, as a spot check: if the two runs differ, the program leaves its
 * hosts.
 */
final class HostedProgram implements AutoCloseable {
  private static final int SPOT_CHECK_FACTOR = 4;
  // Hosts are given up once there are more repeats than this, if those are a quarter of all runs.
  private static final int MAX_REPEATS = 4;

  /** What a host made of a job, with the files that the job left. */
  private record HostedRun(Host.Reply reply, FolderContent files) {}

  private final String name;
  private final Session session;
  private final HostKind kind;
  private final Job withoutArguments;
  private final HostPool hosts;
  private final HostedRunner owner;
  private final AtomicLong runs = new AtomicLong();
  private final AtomicLong repeats = new AtomicLong();
  private final AtomicBoolean retired = new AtomicBoolean();

  HostedProgram(
      String name,
      Session session,
      HostKind kind,
      Toolchain toolchain,
      Job withoutArguments,
      HostedRunner owner) {
    this.name = name;
    this.session = session;
    this.kind = kind;
    this.withoutArguments = withoutArguments;
    this.hosts = new HostPool(session, kind, toolchain, withoutArguments);
    this.owner = owner;
  }

  boolean isRetired() {
    return retired.get();
  }

  /** Whether the job runs this program, under the limits that its hosts have. */
  boolean matches(Job job) {
    List<String> words = withoutArguments.command();
    return job.command().size() >= words.size()
        && job.command().subList(0, words.size()).equals(words)
        && job.limits().equals(withoutArguments.limits());
  }

  Run run(Job job) {
    List<String> arguments =
        job.command().subList(withoutArguments.command().size(), job.command().size());
    Optional<HostRequest> request = isRetired() ? Optional.empty() : HostRequest.of(job, arguments);
    if (request.isEmpty()) {
      return session.runner().run(job);
    }
    long number = runs.incrementAndGet();
    Optional<HostedRun> hosted = inHost(request.get());
    if (hosted.isEmpty()) {
      if (repeats.incrementAndGet() > Math.max(MAX_REPEATS, number / 4)) {
        retire("has too many runs that crash, halt or come near a limit in a resident host");
      }
      return session.runner().run(job);
    } else if (owner.isRelaxed() ? number == 1 : isSpotCheck(number)) {
      return spotCheck(job, hosted.get());
    } else if (job.use() == Job.Use.SHARED) {
      hosted.get().files().writeOver(request.get().files(), job.folder());
    }
    Host.Reply reply = hosted.get().reply();
    return new Run(
        reply.exit(),
        ExceededLimit.NONE,
        reply.usage(),
        OutputBuffer.of(session.scratch(), reply.output()),
        SafeText.decode(reply.errors()));
  }

  /** Empty if the job has to be repeated in an ordinary process. The host is then closed. */
  private Optional<HostedRun> inHost(HostRequest request) {
    Host host = hosts.take().orElse(null);
    if (host == null) {
      retire("cannot be started in a resident host");
      return Optional.empty();
    }
    Optional<HostedRun> run = Optional.empty();
    try {
      Duration limit = request.job().limits().cpu();
      Host.Reply reply = host.run(request, limit);
      if (reply != null && isUsable(reply, limit.dividedBy(kind.maxSpeedUp()))) {
        run = host.takeFiles().map(files -> new HostedRun(reply, files));
      }
      return run;
    } finally {
      if (run.isPresent()) {
        hosts.giveBack(host);
      } else {
        host.close();
      }
    }
  }

  private boolean isUsable(Host.Reply reply, Duration maxTime) {
    if (reply.ending() == Host.Ending.REFUSED) {
      retire(
          SafeText.line(SafeText.decode(reply.errors())) + ", which a resident host cannot offer");
    } else if (reply.ending() == Host.Ending.LEFT_RUNNING) {
      retire("leaves a thread or process running");
    }
    return !isNearLimit(reply.usage(), maxTime)
        && (reply.ending() == Host.Ending.EXITED
            || (reply.ending() == Host.Ending.CRASHED && owner.isRelaxed()));
  }

  private boolean isNearLimit(Usage usage, Duration maxTime) {
    return usage.time().compareTo(maxTime) > 0
        || Objects.requireNonNullElse(usage.memory(), 0L)
            > withoutArguments.limits().memory() / 4 * 3;
  }

  private static boolean isSpotCheck(long number) {
    return number == 1
        || (number % SPOT_CHECK_FACTOR == 0 && isSpotCheck(number / SPOT_CHECK_FACTOR));
  }

  private Run spotCheck(Job job, HostedRun hosted) {
    Run run = session.runner().run(job);
    if (run.stop() != ExceededLimit.NONE
        || isNearLimit(run.usage(), job.limits().cpu().dividedBy(2))) {
      owner.distrustResults(() -> retire("comes near a limit in an ordinary process"));
    } else if (!run.exit().equals(hosted.reply().exit())
        || !printed(run, hosted.reply().output())
        || (job.use() == Job.Use.SHARED
            && !FolderContent.read(job.folder()).equals(Optional.of(hosted.files())))) {
      owner.distrustResults(
          () ->
              retire(
                  "gave another result in a resident host, as when it is seeded by the clock or not at all"));
    }
    return run;
  }

  private static boolean printed(Run run, byte[] output) {
    try (InputStream in = run.output().open()) {
      return Arrays.equals(in.readNBytes(output.length + 1), output);
    } catch (IOException e) {
      throw new JudgeFaultException("cannot read a program's output", e);
    }
  }

  /** Says why, unless the program has left its hosts already. */
  private void retire(String reason) {
    if (!retired.getAndSet(true)) {
      owner.note(name + " " + reason + "; it gets ordinary processes, which are slower");
    }
    hosts.close();
  }

  @Override
  public void close() {
    retired.set(true);
    hosts.close();
  }
}
