package judge.command.stress;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How to search: at most so many inputs, for at most so long, up to a size.
 *
 * @param hack whether the inputs are those of {@code hack}, or else those of {@code stress}
 * @param subtask the name of the one whose constraints the problem has been given
 */
@RecordBuilder
public record SearchSettings(
    boolean hack, long seed, long count, Duration time, int maxSize, @Nullable String subtask)
    implements SearchSettingsBuilder.With {}
