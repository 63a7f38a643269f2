package judge.command.bundle.java;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.Set;
import judge.support.files.JudgeFaultException;
import org.eclipse.jdt.core.compiler.CharOperation;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFileReader;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFormatException;
import org.eclipse.jdt.internal.compiler.env.IBinaryField;
import org.eclipse.jdt.internal.compiler.env.IBinaryMethod;
import org.eclipse.jdt.internal.compiler.env.INameEnvironment;
import org.eclipse.jdt.internal.compiler.env.NameEnvironmentAnswer;
import org.jspecify.annotations.Nullable;

/**
 * Shows ecj the running JDK's classes with only the members that an old Java had, so that it picks
 * the overloads that the judge would. A newer class stays, empty, since old ones may now extend it.
 */
final class OldJdk implements INameEnvironment {
  private final OldApi api;

  OldJdk(OldApi api) {
    this.api = api;
  }

  @Override
  public @Nullable NameEnvironmentAnswer findType(char[][] compoundName) {
    String name = new String(CharOperation.concatWith(compoundName, '/'));
    try (InputStream in =
        ClassLoader.getPlatformClassLoader().getResourceAsStream(name + ".class")) {
      return in == null
          ? null
          : new NameEnvironmentAnswer(
              new OldClass(in.readAllBytes(), name, api.declared(name)), null);
    } catch (IOException | ClassFormatException e) {
      throw new JudgeFaultException("cannot read the JDK's class " + name + ": " + e.getMessage());
    }
  }

  @Override
  public @Nullable NameEnvironmentAnswer findType(char[] name, char[][] packageName) {
    return findType(CharOperation.arrayConcat(packageName, name));
  }

  @Override
  public boolean isPackage(char[] @Nullable [] parent, char[] name) {
    return api.hasPackage(new String(CharOperation.concatWith(parent, name, '/')));
  }

  @Override
  public void cleanup() {}

  private static final class OldClass extends ClassFileReader {
    private final Set<String> members;

    OldClass(byte[] classFile, String name, Set<String> members) throws ClassFormatException {
      super(classFile, name.toCharArray());
      this.members = members;
    }

    @Override
    public IBinaryField[] getFields() {
      IBinaryField[] all = super.getFields();
      return Arrays.stream(all == null ? new IBinaryField[0] : all)
          .filter(
              f -> members.contains(new String(f.getName()) + "#" + new String(f.getTypeName())))
          .toArray(IBinaryField[]::new);
    }

    @Override
    public IBinaryMethod[] getMethods() {
      IBinaryMethod[] all = super.getMethods();
      return Arrays.stream(all == null ? new IBinaryMethod[0] : all)
          .filter(
              m ->
                  members.contains(
                      new String(m.getSelector()) + new String(m.getMethodDescriptor())))
          .map(method -> Modifier.isInterface(getModifiers()) ? withoutDefault(method) : method)
          .toArray(IBinaryMethod[]::new);
    }

    /** Before Java 8 every interface method was abstract, Iterator.remove among them. */
    private static IBinaryMethod withoutDefault(IBinaryMethod method) {
      return (IBinaryMethod)
          Proxy.newProxyInstance(
              IBinaryMethod.class.getClassLoader(),
              new Class<?>[] {IBinaryMethod.class},
              (proxy, asked, arguments) ->
                  asked.getName().equals("getModifiers")
                      ? Integer.valueOf(method.getModifiers() | Modifier.ABSTRACT)
                      : asked.invoke(method, arguments));
    }
  }
}
