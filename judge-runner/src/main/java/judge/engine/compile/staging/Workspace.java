package judge.engine.compile.staging;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import judge.engine.compile.SourceNames;
import judge.engine.compile.language.Language;
import judge.support.files.FileNames;
import judge.support.files.JudgeFaultException;

/** Lays a build's files out in its folder, and says which the compiler takes. */
public final class Workspace {
  private final Language language;
  private final Map<String, StagedFile> files = new LinkedHashMap<>();
  private final Map<String, StagedFile> units = new LinkedHashMap<>();
  private final Map<String, String> placedAs = new HashMap<>();

  public Workspace(Language language, Staging staging) {

    this.language = language;

    // Units first: one that is renamed takes the place of a mere neighbour.
    staging
        .files()
        .forEach(
            (name, file) -> {
              if (file.unit()) {
                String placed = unitName(name, file);
                placed = files.containsKey(placed) ? files.size() + "/" + placed : placed;
                files.put(placed, file);
                units.put(placed, file);
                placedAs.put(name, placed);
              }
            });
    staging
        .files()
        .forEach(
            (name, file) -> {
              if (!file.unit()) {
                files.putIfAbsent(name, file);
              }
            });
  }

  /** A compiler knows a language by its extension, and a public class must name its file. */
  private String unitName(String name, StagedFile file) {
    Path path = Path.of(name);
    String stem = language.family().unitStem(FileNames.stem(path), file);
    boolean fits =
        stem.equals(FileNames.stem(path))
            && (language.extensions().contains(FileNames.extension(path))
                || file.kind() == StagedFile.Kind.GENERATED);
    return fits ? name : FileNames.slashed(path.resolveSibling(stem + "." + language.extension()));
  }

  public void write(Path folder) {
    files.forEach(
        (name, file) -> {
          Path to = folder.resolve(name);
          try {
            Files.createDirectories(requireNonNull(to.getParent()));
            if (file.link() != null) {
              Files.createSymbolicLink(to, file.link());
              return;
            }
            // A zip loses the mark that makes a script runnable.
            Files.write(to, file.content()).toFile().setExecutable(!file.unit());
            // GCC takes two files for one, under #pragma once, if their times and texts are equal.
            to.toFile()
                .setLastModified(
                    file.origin() == null ? 0 : Math.max(0, file.origin().toFile().lastModified()));
          } catch (IOException e) {
            throw new JudgeFaultException("cannot write " + to, e);
          }
        });
  }

  /** The files by the names that they are written under. */
  public Map<String, StagedFile> files() {
    return files;
  }

  public boolean has(StagedFile.Kind kind) {
    return files.values().stream().anyMatch(file -> file.kind() == kind);
  }

  public String placed(String stagedName) {
    return placedAs.getOrDefault(stagedName, stagedName);
  }

  /** The files that are given to the compiler, by name. */
  public Map<String, StagedFile> units() {
    return units;
  }

  public SourceNames names(Path folder) {
    Map<String, Path> origins = new HashMap<>();
    files.forEach(
        (name, file) -> {
          if (file.origin() != null) {
            origins.put(name, file.origin());
          }
        });
    return new SourceNames(folder, origins, Set.of());
  }
}
