package judge.command.bundle.java;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import judge.support.files.JudgeFaultException;
import org.codehaus.mojo.animal_sniffer.Clazz;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;

/**
 * The classes and members of Java 5, 6 or 7, which no current javac knows, from Animal Sniffer's
 * signatures. Names are as in class files: {@code java/util/Map$Entry}, {@code isEmpty()Z}.
 */
final class OldApi {
  private final Map<String, Clazz> classes;

  OldApi(int level) {
    String name = "java1" + level + ".signature";
    try (InputStream in = Objects.requireNonNull(OldApi.class.getResourceAsStream(name), name)) {
      classes = SignatureChecker.loadClasses(in);
    } catch (IOException e) {
      throw new JudgeFaultException("cannot read the API of Java " + level, e);
    }
  }

  boolean hasClass(String name) {
    return classes.containsKey(name);
  }

  boolean hasPackage(String name) {
    String prefix = name + "/";
    return classes.keySet().stream().anyMatch(type -> type.startsWith(prefix));
  }

  /** What the class declares itself. A field is its name, then # and its type. */
  Set<String> declared(String name) {
    Clazz type = classes.get(name);
    return type == null ? Set.of() : type.getSignatures();
  }

  /** What the class declares or inherits. */
  Stream<String> members(String name) {
    Clazz type = classes.get(name);
    if (type == null) {
      return Stream.empty();
    }
    String[] interfaces = Objects.requireNonNullElse(type.getSuperInterfaces(), new String[0]);
    Stream<String> parents =
        Stream.concat(Stream.ofNullable(type.getSuperClass()), Arrays.stream(interfaces));
    return Stream.concat(type.getSignatures().stream(), parents.flatMap(this::members));
  }
}
