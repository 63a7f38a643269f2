package judge.command.grade;

import java.nio.file.Path;

/**
 * A source file or folder that a student handed in.
 *
 * @param shown its path from the folder of submissions, through any zip that it was in
 * @param name what the student called it, without extension or a course site's prefix
 * @param loose whether it lies among other students' files
 */
record StudentFile(Path path, String shown, String name, boolean loose) {}
