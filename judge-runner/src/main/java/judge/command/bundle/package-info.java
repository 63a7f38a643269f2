/**
 * Turns a solution into the one file that a real judge accepts.
 *
 * <p>For Java, javac resolves every name ({@code Compilation}, {@code NameUses}); the text is then
 * edited only where a name must change ({@code Merger}), so that the rest stays as it was written;
 * and the result is compiled alone at the judge's level ({@code LevelCheck}).
 */
@NullMarked
package judge.command.bundle;

import org.jspecify.annotations.NullMarked;
