package judge.command.add;

import java.util.Comparator;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.judging.DraftCase;
import judge.engine.judging.Session;
import judge.engine.tools.Validators;
import judge.model.problem.Case;
import judge.model.problem.Problem;
import judge.model.problem.Subtask;
import judge.support.text.Glob;
import org.jspecify.annotations.Nullable;

/** Names a found case so that it counts where it should. */
public record SubtaskCaseName(Session session, Problem problem) {

  /**
   * The typed name, or that name in one of the subtasks' patterns. No subtask that would count it
   * refuses the input, and it does not make the case a sample.
   *
   * @param subtask the one that must count it; null for any
   * @return the typed name if none will do
   */
  public String of(String typed, DraftCase draft, @Nullable Subtask subtask) {
    Set<Subtask> refusing =
        problem.subtasks().stream()
            .filter(
                one ->
                    new Validators(session, problem.constrainedBy(one), warning -> {})
                        .whyInvalid(draft)
                        .isPresent())
            .collect(Collectors.toSet());
    Stream<String> patterned =
        problem.subtasks().stream()
            .flatMap(one -> one.patterns().stream())
            .map(Glob::toString)
            .filter(
                pattern ->
                    pattern.contains("*")
                        || problem.cases().stream().noneMatch(one -> one.name().equals(pattern)))
            .map(
                pattern ->
                    pattern.contains("*")
                        ? pattern.replaceFirst("\\*+", Matcher.quoteReplacement(typed))
                        : pattern + "/" + typed)
            .filter(name -> Glob.isLiteral(name) && !Case.isSampleName(name));
    return Stream.concat(Stream.of(typed), patterned)
        .filter(
            name ->
                refusing.stream().noneMatch(one -> one.wouldCount(name))
                    && (subtask == null || subtask.wouldCount(name)))
        .max(
            Comparator.comparing(
                name -> problem.subtasks().stream().anyMatch(one -> one.wouldCount(name))))
        .orElse(typed);
  }
}
