package judge.command.grade;

import java.nio.file.Path;
import java.util.List;
import judge.command.common.CaseFilter;
import judge.engine.judging.JudgingMode;
import judge.model.problem.BuildOptions;
import judge.report.RerunCommand;

/**
 * What the command line says about marking.
 *
 * @param problems their names, in the order that gives them their letters
 * @param submissions a folder, or a zip of one
 * @param build how every submission is built
 */
public record GradeSettings(
    List<String> problems,
    CaseFilter cases,
    Path submissions,
    BuildOptions build,
    JudgingMode mode,
    RerunCommand rerun) {}
