package judge.engine.host.jvm;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A program's class files, read once and defined anew for each run. */
final class ProgramClasses {
  private final Path folder;
  private final Map<String, Optional<byte[]>> files = new ConcurrentHashMap<>();
  private volatile @Nullable String refusal;

  private final class Loader extends ClassLoader {
    Loader() {
      super(ProgramClasses.class.getClassLoader());
    }

    /** The program's classes come first: a search of the parent that fails is slow. */
    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
        throws ClassNotFoundException {
      byte[] code = files.computeIfAbsent(name, ProgramClasses.this::read).orElse(null);
      if (code == null) {
        return Class.forName(name, false, getParent());
      } else if (refusal != null) {
        throw new ClassNotFoundException(name);
      }
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : defineClass(name, code, 0, code.length);
    }
  }

  ProgramClasses(Path folder) {
    this.folder = folder;
  }

  ClassLoader newLoader() {
    return new Loader();
  }

  /** Why the program cannot share a JVM, once a class has been met that shows it. */
  @Nullable String refusal() {
    return refusal;
  }

  private Optional<byte[]> read(String name) {
    Path file = folder.resolve(name.replace('.', '/').concat(".class"));
    if (!Files.isRegularFile(file)) {
      return Optional.empty();
    }
    try {
      ConstantPool pool = new ConstantPool(Files.readAllBytes(file));
      SharedState.usedBy(pool).ifPresent(used -> refusal = "uses ".concat(used));
      return Optional.of(pool.redirect("java/lang/System.exit", MainCall.class));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
