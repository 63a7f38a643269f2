package judge.engine.compile;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * What a build depends on, whether or not it succeeded.
 *
 * @param files the user's files that it read
 * @param folders where it looked for files
 * @param wanted whether a new file or folder in one of those could change it
 */
public record BuildInputs(
    Path source, List<Path> files, Set<Path> folders, Predicate<Path> wanted) {}
