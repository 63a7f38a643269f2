package judge.engine.compile.staging;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.TreeMap;
import judge.engine.compile.language.Language;
import judge.engine.process.Job;
import judge.support.files.JudgeFaultException;

/**
 * The files that a program looks for relative to its working folder, as a shell script does.
 *
 * @param files the copies in the build folder, by their names there
 * @param home the name there of the source's own folder
 */
public record WorkingFiles(Map<Path, Path> files, Path home) {
  public static final WorkingFiles NONE = new WorkingFiles(Map.of(), Path.of(""));

  public static WorkingFiles of(
      Language language, Staging staging, Workspace workspace, Path folder) {
    if (!language.imports().inWorkingFolder()) {
      return NONE;
    }
    Map<Path, Path> files = new TreeMap<>();
    staging
        .files()
        .forEach(
            (name, file) -> {
              if (file.kind() == StagedFile.Kind.NAMED
                  || (file.origin() != null && staging.isImported(file.origin()))) {
                files.put(Path.of(name), folder.resolve(workspace.placed(name)));
              }
            });
    return new WorkingFiles(files, Path.of(staging.homeName()));
  }

  /**
   * Copies the files for one run. In a folder of its own, the run starts far enough down for "../"
   * to find them. A folder that others use too gets only the files from the source's downwards.
   */
  public Job placeFor(Job job) {
    if (files.isEmpty() || job.use() == Job.Use.CALLERS) {
      return job;
    }
    Path start =
        (job.use() == Job.Use.SCRATCH ? job.folder().resolve(home) : job.folder()).normalize();
    try {
      Files.createDirectories(start);
      for (Map.Entry<Path, Path> file : files.entrySet()) {
        Path to = start.resolve(home.normalize().relativize(file.getKey())).normalize();
        if (to.startsWith(job.folder().normalize())) {
          Files.createDirectories(requireNonNull(to.getParent()));
          Files.copy(file.getValue(), to, StandardCopyOption.REPLACE_EXISTING);
        }
      }
    } catch (IOException e) {
      throw new JudgeFaultException("cannot write to " + start, e);
    }
    return job.withFolder(start).withUse(Job.Use.SHARED);
  }
}
