package judge.model.result;

import judge.model.problem.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * What came of a group of cases. The outermost group's name is empty.
 *
 * @param score null unless the problem is scored
 * @param highest the top of the group's range of scores; null if it has none
 */
public record GroupResult(
    String name, Verdict verdict, @Nullable Double score, @Nullable Double highest) {}
