package judge.command.run;

import java.util.List;
import judge.command.common.CaseFilter;
import judge.command.common.SolutionChoice;
import judge.engine.judging.JudgingMode;
import judge.report.RerunCommand;
import org.jspecify.annotations.Nullable;

/**
 * What {@code judge run} is asked to do.
 *
 * @param problems the arguments that name problems; with none, the user's folder is meant
 * @param input what to run on in place of the problem's cases, if anything
 */
public record RunRequest(
    List<String> problems,
    SolutionChoice solution,
    CaseFilter filter,
    Shard shard,
    JudgingMode mode,
    @Nullable CustomInput input,
    RerunCommand rerun,
    boolean verbose) {}
