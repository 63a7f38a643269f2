package judge.model.problem;

import java.nio.file.Path;
import java.util.Set;
import judge.support.files.FileNames;
import judge.support.files.Folders;

/**
 * How far a package or a zip may reach. Its programs run in the sandbox.
 *
 * @param folder its own folder, with links resolved
 * @param root the contest's folder or git repository that holds it, or else its own folder
 * @param programs the sources of the programs that it brings
 */
public record Confinement(Path folder, Path root, Set<Path> programs) {
  /**
   * Whether the package may use a file. Beyond its own folder, hidden ones such as .git are not its
   * business.
   */
  public boolean allows(Path file) {
    Path real = Folders.real(file);
    return real.startsWith(folder)
        || (real.startsWith(root)
            && !("/" + FileNames.slashed(root.relativize(real))).contains("/."));
  }
}
