package judge.command.bundle.java;

import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;
import judge.support.files.FileNames;

/**
 * All that javac sees: the JDK and the library folders. It has no class path and writes nothing.
 */
final class SourcePath extends ForwardingJavaFileManager<JavaFileManager> {
  private final List<Path> roots;
  private final Charset encoding;
  private final Map<JavaFileObject, String> classNames = new HashMap<>();
  private final Map<URI, SourceFile> known = new HashMap<>();

  SourcePath(JavaFileManager jdk, List<SourceFile> named, List<Path> roots) {
    super(jdk);
    this.roots = roots;
    encoding = named.get(0).encoding();
    named.forEach(source -> known.put(source.toUri(), source));
  }

  /** The source behind one of javac's trees, which hold only a wrapper of it. */
  SourceFile source(URI uri) {
    return Objects.requireNonNull(known.get(uri));
  }

  @Override
  public Iterable<JavaFileObject> list(
      Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
      throws IOException {
    if (location != StandardLocation.CLASS_PATH) {
      return super.list(location, packageName, kinds, recurse);
    }
    // With no source path of its own, javac looks for sources on the class path.
    List<JavaFileObject> sources = new ArrayList<>();
    for (Path root : roots) {
      for (Path file : classFiles(root.resolve(packageName.replace('.', '/')))) {
        SourceFile source =
            known.computeIfAbsent(file.toUri(), uri -> new SourceFile(file, encoding));
        classNames.put(
            source, (packageName.isEmpty() ? "" : packageName + ".") + FileNames.stem(file));
        sources.add(source);
      }
    }
    return sources;
  }

  private static List<Path> classFiles(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(SourcePath::holdsClass).toList();
    }
  }

  /** Leaves out module-info.java, package-info.java and editors' hidden files. */
  static boolean holdsClass(Path file) {
    return FileNames.hasExtension(file, "java")
        && SourceVersion.isIdentifier(FileNames.stem(file))
        && Files.isRegularFile(file);
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    String name = classNames.get(file);
    return name != null ? name : super.inferBinaryName(location, file);
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
    return new SimpleJavaFileObject(sibling.toUri(), kind) {
      @Override
      public OutputStream openOutputStream() {
        return OutputStream.nullOutputStream();
      }
    };
  }
}
