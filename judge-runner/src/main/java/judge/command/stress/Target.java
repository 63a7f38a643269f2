package judge.command.stress;

import judge.model.problem.CaseRules;
import judge.model.problem.Problem;
import judge.model.problem.Solution;

/**
 * What is being stress-tested.
 *
 * @param rules those of every input that is tried
 */
record Target(Problem problem, Solution solution, CaseRules rules) {}
