package judge.engine.compile.staging;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import judge.engine.compile.EntryPoint;
import judge.engine.compile.JavaMainClass;
import judge.engine.compile.Source;
import judge.engine.compile.SourceNames;
import judge.engine.compile.language.JavaOutline;
import judge.engine.compile.language.Language;
import judge.support.files.FileNames;
import judge.support.files.JudgeFaultException;

/** Lays a build's files out in its folder, and says which the compiler takes. */
public final class Workspace {
  private final Source source;
  private final Language language;
  private final Staging staging;
  private final Map<String, StagedFile> files = new LinkedHashMap<>();
  private final Map<String, String> placedAs = new HashMap<>();

  public Workspace(Source source, Language language, Staging staging) {
    this.source = source;
    this.language = language;
    this.staging = staging;
    // Units first: one that is renamed takes the place of a mere neighbour.
    staging
        .files()
        .forEach(
            (name, file) -> {
              if (file.unit()) {
                String placed = unitName(name, file);
                placed = files.containsKey(placed) ? files.size() + "/" + placed : placed;
                files.put(placed, file);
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
    String stem = FileNames.stem(path);
    if (language.isJava()) {
      stem =
          Objects.requireNonNullElse(
              JavaOutline.of(file.text(), "").publicType(),
              stem.matches("[A-Za-z_]\\w*") ? stem : "Main");
    } else if (language.extensions().contains(FileNames.extension(path))
        || file.kind() == StagedFile.Kind.GENERATED) {
      return name;
    }
    return CopyLayout.slashed(path.resolveSibling(stem + "." + language.extensions().get(0)));
  }

  public void write(Path folder) {
    files.forEach(
        (name, file) -> {
          Path to = folder.resolve(name);
          try {
            Files.createDirectories(requireNonNull(to.getParent()));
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

  public List<String> units() {
    return files.entrySet().stream()
        .filter(file -> file.getValue().unit())
        .map(file -> "./" + file.getKey())
        .toList();
  }

  /** The class or file at which the program starts; empty where the language has no use for it. */
  public Optional<String> main() {
    if (!language.usesMain()) {
      return Optional.of("");
    }
    List<EntryPoint.Candidate> candidates = new ArrayList<>();
    files.forEach(
        (name, file) -> {
          Path origin = file.origin();
          if (file.unit() && origin != null) {
            String stem = FileNames.stem(Path.of(name));
            (language.isJava() ? mainClass(file, stem, origin) : Optional.of(name))
                .ifPresent(
                    main ->
                        candidates.add(
                            new EntryPoint.Candidate(
                                origin,
                                language.isJava()
                                    ? main.substring(main.lastIndexOf('.') + 1)
                                    : stem,
                                main,
                                staging.isImported(origin))));
          }
        });
    return EntryPoint.choose(source, candidates);
  }

  private Optional<String> mainClass(StagedFile file, String stem, Path origin) {
    JavaOutline outline = JavaOutline.of(file.text(), stem);
    List<JavaMainClass.Candidate> candidates =
        outline.mainClasses().stream()
            .distinct()
            .map(
                name ->
                    new JavaMainClass.Candidate(
                        name, ("." + name).endsWith("." + outline.publicType())))
            .toList();
    Optional<String> main =
        JavaMainClass.choose(candidates, FileNames.stem(origin)).map(JavaMainClass.Candidate::name);
    if (main.isEmpty() && !candidates.isEmpty()) {
      throw source.ambiguous(
          "several classes have a main method ("
              + String.join(", ", outline.mainClasses())
              + "); call the one that starts Main");
    }
    return main;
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
