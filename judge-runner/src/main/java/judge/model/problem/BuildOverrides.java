package judge.model.problem;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a real judge, or a problem format, builds one language where that differs from the table of
 * languages.
 *
 * @param standard what follows -std= in C and C++, or the version of Java or Python, as in
 *     "gnu++11" and "8". A compiler that lacks it uses the nearest that it has
 * @param macros each NAME or NAME=VALUE, in place of ONLINE_JUDGE; null leaves that defined. Java
 *     gets them as properties
 * @param flags more words for the compiler
 * @param linked the texts of more sources to compile and link, by file name
 * @param stack its size in bytes where the problem sets none; 0 for the language's own
 * @param runtime the id of a language to use instead where that is installed, such as pypy
 * @param heapReserve how much of the memory limit a JVM's heap does not get
 * @param windows whether the judge builds on Windows
 */
@RecordBuilder
public record BuildOverrides(
    @Nullable String standard,
    @Nullable List<String> macros,
    List<String> flags,
    Map<String, String> linked,
    long stack,
    @Nullable String runtime,
    long heapReserve,
    boolean windows)
    implements BuildOverridesBuilder.With {
  public static final BuildOverrides NONE =
      new BuildOverrides(null, null, List.of(), Map.of(), 0, null, 0, /* windows= */ false);

  /** A stack that is as large as the memory limit. */
  public static final long STACK_AS_MEMORY = Long.MAX_VALUE;
}
