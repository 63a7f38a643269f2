package judge.engine.compile.language;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import judge.engine.compile.Compilation;
import judge.engine.compile.CompileErrorException;
import judge.engine.compile.EntryPoint;
import judge.engine.compile.staging.SourceText;
import judge.engine.compile.staging.StagedFile;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Finds the class at which a compiled Java program starts. */
public final class JavaMainClass {
  /** The level from which main may be an instance method, not public, or without parameters. */
  public static final int FLEXIBLE_MAIN = 25;

  private final Compilation compilation;
  private final int level;
  private final Map<String, ClassFile> classes = new TreeMap<>();

  /** What matters of one compiled class. Names are as in class files, with slashes. */
  private final class ClassFile extends ClassVisitor {
    String name = "";
    String source = "";
    boolean isPublic;
    boolean declaresMain;
    final List<String> parents = new ArrayList<>();

    ClassFile() {
      super(Opcodes.ASM9);
    }

    @Override
    public void visit(
        int version,
        int access,
        String binaryName,
        @Nullable String signature,
        @Nullable String parent,
        String[] interfaces) {
      name = binaryName;
      isPublic = (access & Opcodes.ACC_PUBLIC) != 0;
      parents.add(String.valueOf(parent));
      parents.addAll(level >= FLEXIBLE_MAIN ? List.of(interfaces) : List.of());
    }

    @Override
    public void visitSource(@Nullable String file, @Nullable String debug) {
      source = Objects.requireNonNullElse(file, "");
    }

    @Override
    public @Nullable MethodVisitor visitMethod(
        int access,
        String method,
        String type,
        @Nullable String signature,
        String @Nullable [] thrown) {
      int classic = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC;
      boolean takesWords = type.equals("([Ljava/lang/String;)V");
      declaresMain |=
          method.equals("main")
              && (level < FLEXIBLE_MAIN
                  ? takesWords && (access & classic) == classic
                  : (takesWords || type.equals("()V")) && (access & Opcodes.ACC_PRIVATE) == 0);
      return null;
    }

    boolean starts() {
      return declaresMain
          || parents.stream()
              .map(classes::get)
              .anyMatch(parent -> parent != null && parent.starts());
    }

    String simpleName() {
      return name.substring(name.lastIndexOf('/') + 1);
    }
  }

  /**
   * @param level that of the Java which is to start it
   */
  JavaMainClass(Compilation compilation, int level) {
    this.compilation = compilation;
    this.level = level;
    Folders.filesUnder(compilation.folder()).stream()
        .filter(
            file ->
                FileNames.hasExtension(file, "class")
                    && !compilation
                        .workspace()
                        .files()
                        .containsKey(FileNames.slashed(compilation.folder().relativize(file))))
        .forEach(this::read);
  }

  private void read(Path file) {
    byte[] bytes = SourceText.rawBytes(file);
    // ASM refuses a version that is newer than itself, though the parts that are read here never
    // change.
    bytes[7] = (byte) Math.min(bytes[7], Opcodes.V17);
    ClassFile found = new ClassFile();
    new ClassReader(bytes).accept(found, ClassReader.SKIP_CODE);
    classes.put(found.name, found);
  }

  EntryPoint choose() {
    List<EntryPoint.Candidate> candidates = new ArrayList<>();
    compilation
        .workspace()
        .units()
        .forEach(
            (unit, file) ->
                ofUnit(unit, file)
                    .flatMap(
                        main ->
                            compilation.candidate(
                                unit, main.simpleName(), main.name.replace('/', '.')))
                    .ifPresent(candidates::add));
    return EntryPoint.choose(compilation.source(), candidates)
        .orElseThrow(
            () ->
                new CompileErrorException(
                    "no class has a main method"
                        + (level < FLEXIBLE_MAIN
                            ? "; Java "
                                + level
                                + " starts only at 'public static void main(String[] args)'"
                            : ""),
                    ""));
  }

  /**
   * The one called Main, else the one named like the file, the public one, the one that is not
   * nested, or the one with a main of its own.
   */
  private Optional<ClassFile> ofUnit(String unit, StagedFile file) {
    String inPackage = JavaOutline.of(file.text()).packageName().replace('.', '/');
    String stem = FileNames.stem(Objects.requireNonNullElse(file.origin(), Path.of(unit)));
    List<ClassFile> starters =
        classes.values().stream()
            .filter(
                one ->
                    one.starts()
                        && (one.source.isEmpty() || ("/" + unit).endsWith("/" + one.source))
                        && one.name.equals(
                            (inPackage.isEmpty() ? "" : inPackage + "/") + one.simpleName()))
            .toList();
    List<Predicate<ClassFile>> preferences =
        List.of(
            one -> one.simpleName().equals("Main"),
            one -> one.simpleName().equalsIgnoreCase("Main"),
            one -> one.simpleName().equalsIgnoreCase(stem),
            one -> one.isPublic && !one.name.contains("$"),
            one -> !one.name.contains("$"),
            one -> one.declaresMain);
    for (Predicate<ClassFile> preference : preferences) {
      starters =
          starters.stream().anyMatch(preference)
              ? starters.stream().filter(preference).toList()
              : starters;
    }
    if (starters.size() > 1) {
      throw compilation
          .source()
          .ambiguous(
              "several classes have a main method ("
                  + starters.stream()
                      .map(one -> one.name.replace('/', '.'))
                      .collect(Collectors.joining(", "))
                  + "); call the one that starts Main");
    }
    return starters.stream().findFirst();
  }
}
