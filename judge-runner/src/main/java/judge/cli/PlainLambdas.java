package judge.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * The build runs this on the jar, to give each lambda an ordinary class. The JVM would link each on
 * its first use, and a small run uses hundreds once. One that needs a number widened is left as it
 * is.
 */
public final class PlainLambdas extends ClassVisitor {
  // These classes are copied out of the jar by name, so their lambdas must stay within them.
  private static final String HOST = "judge/engine/host/jvm";

  private static final int SYNTHETIC_STATIC =
      Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;
  private static final Map<Type, Class<?>> BOXES =
      Map.of(
          Type.BOOLEAN_TYPE,
          Boolean.class,
          Type.CHAR_TYPE,
          Character.class,
          Type.BYTE_TYPE,
          Byte.class,
          Type.SHORT_TYPE,
          Short.class,
          Type.INT_TYPE,
          Integer.class,
          Type.LONG_TYPE,
          Long.class,
          Type.FLOAT_TYPE,
          Float.class,
          Type.DOUBLE_TYPE,
          Double.class);
  private static final Map<Integer, Integer> INVOCATIONS =
      Map.of(
          Opcodes.H_INVOKESTATIC,
          Opcodes.INVOKESTATIC,
          Opcodes.H_INVOKEVIRTUAL,
          Opcodes.INVOKEVIRTUAL,
          Opcodes.H_INVOKEINTERFACE,
          Opcodes.INVOKEINTERFACE,
          Opcodes.H_INVOKESPECIAL,
          Opcodes.INVOKESPECIAL,
          Opcodes.H_NEWINVOKESPECIAL,
          Opcodes.INVOKESPECIAL);

  /**
   * @param factory from what it captures to its interface
   * @param erased the interface's method as it is declared, and {@code typed} as it is used here
   */
  private record Lambda(
      String name, String method, Type factory, Type erased, Handle body, Type typed) {
    List<Type> parameters(Type of) {
      return Stream.concat(Stream.of(factory.getArgumentTypes()), Stream.of(of.getArgumentTypes()))
          .toList();
    }

    String bridge() {
      return Type.getMethodDescriptor(
          erased.getReturnType(), parameters(erased).toArray(Type[]::new));
    }

    boolean constructs() {
      return body.getTag() == Opcodes.H_NEWINVOKESPECIAL;
    }

    List<Type> bodyParameters() {
      return Stream.concat(
              Stream.of(Type.getObjectType(body.getOwner()))
                  .filter(any -> !constructs() && body.getTag() != Opcodes.H_INVOKESTATIC),
              Stream.of(Type.getArgumentTypes(body.getDesc())))
          .toList();
    }

    Type result() {
      return constructs()
          ? Type.getObjectType(body.getOwner())
          : Type.getReturnType(body.getDesc());
    }

    boolean isPlain() {
      return IntStream.range(0, bodyParameters().size())
              .allMatch(i -> converts(parameters(typed).get(i), bodyParameters().get(i)))
          && (erased.getReturnType().equals(Type.VOID_TYPE)
              || converts(result(), erased.getReturnType()));
    }
  }

  private final ClassReader reader;
  private final List<Lambda> lambdas = new ArrayList<>();

  private PlainLambdas(ClassReader reader, ClassWriter writer) {
    super(Opcodes.ASM9, writer);
    this.reader = reader;
  }

  public static void main(String[] args) throws IOException {
    try (FileSystem jar = FileSystems.newFileSystem(Path.of(args[0]));
        Stream<Path> files = Files.walk(jar.getPath("judge"))) {
      for (Path file :
          files
              .filter(one -> one.toString().endsWith(".class") && !one.startsWith(HOST))
              .toList()) {
        ClassReader reader = new ClassReader(Files.readAllBytes(file));
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        PlainLambdas rewriter = new PlainLambdas(reader, writer);
        reader.accept(rewriter, 0);
        Files.write(file, writer.toByteArray());
        for (Lambda lambda : rewriter.lambdas) {
          Files.write(
              jar.getPath(reader.getClassName() + lambda.name + ".class"),
              rewriter.classOf(lambda));
        }
      }
    }
  }

  @Override
  public MethodVisitor visitMethod(
      int access,
      String name,
      String descriptor,
      @Nullable String signature,
      String @Nullable [] thrown) {
    return new MethodVisitor(
        Opcodes.ASM9, super.visitMethod(access, name, descriptor, signature, thrown)) {
      @Override
      public void visitInvokeDynamicInsn(
          String method, String factory, Handle bootstrap, Object... given) {
        Lambda lambda =
            !bootstrap.getName().equals("metafactory")
                ? null
                : new Lambda(
                    "$Lambda" + lambdas.size(),
                    method,
                    Type.getType(factory),
                    (Type) given[0],
                    (Handle) given[1],
                    (Type) given[2]);
        if (lambda == null || !lambda.isPlain()) {
          super.visitInvokeDynamicInsn(method, factory, bootstrap, given);
        } else {
          lambdas.add(lambda);
          super.visitMethodInsn(
              Opcodes.INVOKESTATIC, reader.getClassName() + lambda.name, "of", factory, false);
        }
      }
    };
  }

  /** A body may be private, so each is called by a method of its own class. */
  @Override
  public void visitEnd() {
    for (Lambda lambda : lambdas) {
      MethodVisitor code =
          super.visitMethod(SYNTHETIC_STATIC, lambda.name, lambda.bridge(), null, null);
      if (lambda.constructs()) {
        code.visitTypeInsn(Opcodes.NEW, lambda.body.getOwner());
        code.visitInsn(Opcodes.DUP);
      }
      for (int i = 0, slot = 0; i < lambda.bodyParameters().size(); i++) {
        Type erased = lambda.parameters(lambda.erased).get(i);
        slot = load(code, List.of(erased), slot);
        convert(code, erased, lambda.parameters(lambda.typed).get(i));
        convert(code, lambda.parameters(lambda.typed).get(i), lambda.bodyParameters().get(i));
      }
      Handle body = lambda.body;
      code.visitMethodInsn(
          requireNonNull(INVOCATIONS.get(body.getTag())),
          body.getOwner(),
          body.getName(),
          body.getDesc(),
          body.isInterface());
      if (!lambda.erased.getReturnType().equals(Type.VOID_TYPE)) {
        convert(code, lambda.result(), lambda.erased.getReturnType());
      }
      finish(code, lambda.erased.getReturnType());
    }
    super.visitEnd();
  }

  private byte[] classOf(Lambda lambda) {
    String name = reader.getClassName() + lambda.name;
    List<Type> captured = List.of(lambda.factory.getArgumentTypes());
    ClassWriter out = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    out.visit(
        Opcodes.V17,
        Opcodes.ACC_FINAL | Opcodes.ACC_SUPER | Opcodes.ACC_SYNTHETIC,
        name,
        null,
        "java/lang/Object",
        new String[] {lambda.factory.getReturnType().getInternalName()});
    String constructor =
        Type.getMethodDescriptor(Type.VOID_TYPE, lambda.factory.getArgumentTypes());
    MethodVisitor make = out.visitMethod(Opcodes.ACC_PRIVATE, "<init>", constructor, null, null);
    make.visitVarInsn(Opcodes.ALOAD, 0);
    make.visitMethodInsn(Opcodes.INVOKESPECIAL, "java/lang/Object", "<init>", "()V", false);
    MethodVisitor call =
        out.visitMethod(
            Opcodes.ACC_PUBLIC, lambda.method, lambda.erased.getDescriptor(), null, null);
    for (int i = 0, slot = 1; i < captured.size(); i++) {
      String type = captured.get(i).getDescriptor();
      out.visitField(Opcodes.ACC_PRIVATE | Opcodes.ACC_FINAL, "captured" + i, type, null, null);
      make.visitVarInsn(Opcodes.ALOAD, 0);
      slot = load(make, captured.subList(i, i + 1), slot);
      make.visitFieldInsn(Opcodes.PUTFIELD, name, "captured" + i, type);
      call.visitVarInsn(Opcodes.ALOAD, 0);
      call.visitFieldInsn(Opcodes.GETFIELD, name, "captured" + i, type);
    }
    finish(make, Type.VOID_TYPE);
    load(call, List.of(lambda.erased.getArgumentTypes()), 1);
    call.visitMethodInsn(
        Opcodes.INVOKESTATIC,
        reader.getClassName(),
        lambda.name,
        lambda.bridge(),
        (reader.getAccess() & Opcodes.ACC_INTERFACE) != 0);
    finish(call, lambda.erased.getReturnType());

    MethodVisitor factory =
        out.visitMethod(SYNTHETIC_STATIC, "of", lambda.factory.getDescriptor(), null, null);
    factory.visitTypeInsn(Opcodes.NEW, name);
    factory.visitInsn(Opcodes.DUP);
    load(factory, captured, 0);
    factory.visitMethodInsn(Opcodes.INVOKESPECIAL, name, "<init>", constructor, false);
    finish(factory, lambda.factory.getReturnType());
    return out.toByteArray();
  }

  /** Returns the slot after theirs. */
  private static int load(MethodVisitor code, List<Type> types, int firstSlot) {
    int slot = firstSlot;
    for (Type type : types) {
      code.visitVarInsn(type.getOpcode(Opcodes.ILOAD), slot);
      slot += type.getSize();
    }
    return slot;
  }

  private static void finish(MethodVisitor code, Type result) {
    code.visitInsn(result.getOpcode(Opcodes.IRETURN));
    code.visitMaxs(0, 0);
  }

  private static boolean converts(Type from, Type to) {
    return from.equals(to) || !BOXES.containsKey(to) || from.equals(Type.getType(BOXES.get(to)));
  }

  private static void convert(MethodVisitor code, Type from, Type to) {
    if (from.equals(to)) {
      return;
    } else if (BOXES.containsKey(from)) {
      Type box = Type.getType(BOXES.get(from));
      code.visitMethodInsn(
          Opcodes.INVOKESTATIC,
          box.getInternalName(),
          "valueOf",
          Type.getMethodDescriptor(box, from),
          false);
    } else if (BOXES.containsKey(to)) {
      code.visitMethodInsn(
          Opcodes.INVOKEVIRTUAL,
          from.getInternalName(),
          to.getClassName() + "Value",
          Type.getMethodDescriptor(to),
          false);
    } else {
      code.visitTypeInsn(Opcodes.CHECKCAST, to.getInternalName());
    }
  }
}
