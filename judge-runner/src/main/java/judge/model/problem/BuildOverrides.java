package judge.model.problem;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a real judge, or a problem format, builds one language where that differs from the table of
 * languages.
 *
 * @param standard what follows -std= in C and C++, or the level of Java, as in "gnu++11" and "8". A
 *     compiler that lacks it uses the nearest that it has
 * @param macros each NAME or NAME=VALUE, in place of ONLINE_JUDGE; null leaves that defined. Java
 *     gets them as properties
 * @param flags more words for the compiler
 * @param linked the texts of more sources to compile and link, by file name
 * @param stack its size in bytes where the problem sets none; 0 for the language's own
 * @param runtime the id of a language to use instead where that is installed, such as pypy
 */
public record BuildOverrides(
    @Nullable String standard,
    @Nullable List<String> macros,
    List<String> flags,
    Map<String, String> linked,
    long stack,
    @Nullable String runtime) {
  public static final BuildOverrides NONE =
      new BuildOverrides(null, null, List.of(), Map.of(), 0, null);

  /** A stack that is as large as the memory limit. */
  public static final long STACK_AS_MEMORY = Long.MAX_VALUE;

  public BuildOverrides withStandard(@Nullable String name) {
    return new BuildOverrides(name, macros, flags, linked, stack, runtime);
  }

  public BuildOverrides withMacros(List<String> definitions) {
    return new BuildOverrides(standard, definitions, flags, linked, stack, runtime);
  }

  public BuildOverrides withFlags(List<String> words) {
    return new BuildOverrides(standard, macros, words, linked, stack, runtime);
  }
}
