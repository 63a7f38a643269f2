package judge.engine.compile;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.compile.language.Language;
import judge.engine.compile.language.PrecompiledHeader;
import judge.engine.compile.staging.StagedFile;
import judge.engine.compile.staging.Staging;

/**
 * Tells a compiler where to look for headers and classes: among the copies first, and then in the
 * real folders, for a name that no source spells out.
 */
final class SearchPath {
  private final List<String> flags = new ArrayList<>();
  private final List<String> includePath = new ArrayList<>();
  private final String library;

  SearchPath(Source source, Language language, Staging staging, Path folder) {
    List<String> copies = new ArrayList<>(staging.libraryNames());
    library =
        Stream.concat(Stream.of(staging.homeName()), copies.stream())
            .distinct()
            .collect(Collectors.joining(File.pathSeparator));
    if (language.family() != Language.Family.GCC) {
      return;
    }
    if (Files.isDirectory(source.path())
        || staging.files().values().stream()
            .anyMatch(file -> file.kind() == StagedFile.Kind.ADDED)) {
      includePath.add(staging.homeName());
    }
    includePath.addAll(copies);
    // The source's folder comes after the system's, where a program called map cannot hide <map>.
    List<String> last = new ArrayList<>(List.of(staging.homeName()));
    staging.realFolders().forEach(real -> last.add(real.toString()));
    if (staging.search().isNamed("stdc++.h")) {
      last.add(PrecompiledHeader.writeStandIn(folder));
    }
    last.removeAll(includePath);
    if (language.takesFamilyFlags()) {
      last.stream().distinct().forEach(place -> flags.addAll(List.of("-idirafter", place)));
    } else {
      includePath.addAll(last);
    }
    language
        .libraries()
        .forEach(
            (header, words) -> flags.addAll(staging.search().isNamed(header) ? words : List.of()));
  }

  List<String> flags() {
    return flags;
  }

  /** A variable reaches the compiler through any script or compile line. */
  Map<String, String> variables() {
    return includePath.isEmpty()
        ? Map.of()
        : Map.of("CPATH", String.join(File.pathSeparator, includePath));
  }

  /** What stands for {library}. */
  String library() {
    return library;
  }
}
