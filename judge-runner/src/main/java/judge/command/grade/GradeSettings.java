package judge.command.grade;

import java.nio.file.Path;
import java.util.List;
import judge.command.common.CaseFilter;
import judge.engine.judging.JudgingMode;
import judge.model.problem.BuildOptions;
import judge.report.RerunCommand;
import org.jspecify.annotations.Nullable;

/**
 * What the command line says about marking.
 *
 * @param problems their names, in the order that gives them their letters
 * @param submissions a folder, or a zip of one
 * @param build how every submission is built
 * @param partial whether each case passed earns its share of a pass-fail problem
 * @param weights each as PROBLEM=N
 * @param students the only ones to mark; empty for all
 * @param teachersFiles what options name, which is no student's even among the submissions
 */
public record GradeSettings(
    List<String> problems,
    CaseFilter cases,
    Path submissions,
    BuildOptions build,
    JudgingMode mode,
    RerunCommand rerun,
    boolean partial,
    List<String> weights,
    @Nullable Path starter,
    @Nullable Roster roster,
    @Nullable Path settle,
    List<String> students,
    List<Path> teachersFiles) {}
