package judge.engine.host.jvm;

import java.io.IOException;
import java.util.Optional;
import java.util.regex.Pattern;

/** The parts of the JDK that reach past one run in a host, or that work otherwise there. */
final class SharedState {
  // Outside these packages, the JDK keeps state of many kinds: loggers, preferences, sockets.
  private static final Pattern KNOWN_PACKAGES =
      Pattern.compile(
          "java/(lang(/invoke|/runtime|/annotation)?|util(/function|/stream|/regex|/random"
              + "|/concurrent(/atomic|/locks)?)?|io|nio(/charset|/file|/channels)?|math|text"
              + "|time(/.*)?|awt(/geom)?)/[^/]*|java/lang/reflect/Array\\..*"
              + "|java/security/(SecureRandom|MessageDigest)\\..*");
  private static final Pattern JDK = Pattern.compile("(javax?|jdk|sun|com/sun)/.*");
  private static final Pattern SHARED =
      Pattern.compile(
          String.join(
              "|",
              "java/io/(FileDescriptor|Console|File\\.deleteOnExit).*",
              "java/lang/(Process|ClassLoader|ThreadGroup|StackWalker|IO\\.).*",
              "java/lang/Runtime\\.(?!getRuntime|availableProcessors|maxMemory).*",
              "java/lang/System\\.(.*Propert(ies)|(set|clear)Property|.*SecurityManager|console"
                  + "|inheritedChannel|load.*)",
              "java/lang/Class\\.(forName|getResource.*|getProtectionDomain)",
              "java/lang/Thread\\.(setDefault.*|getAllStackTraces|.*Virtual.*)",
              "java/util/(Locale|TimeZone)\\.setDefault",
              "java/util/concurrent/(ForkJoin|Recursive|CompletableFuture).*",
              "java/util/.*\\.parallel.*"));
  private static final Pattern RAW_STREAM = Pattern.compile("/dev/(std|fd/).*|/proc/self/.*");

  private SharedState() {}

  /** The first such thing that a class names, as in "java.io.FileDescriptor.in". */
  static Optional<String> usedBy(ConstantPool pool) throws IOException {
    for (String member : pool.members()) {
      if (SHARED.matcher(member).matches()
          || (JDK.matcher(member).matches() && !KNOWN_PACKAGES.matcher(member).matches())) {
        return Optional.of(member.replace('/', '.'));
      }
    }
    return pool.strings().stream().filter(RAW_STREAM.asMatchPredicate()).findFirst();
  }
}
