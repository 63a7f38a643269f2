package judge.model.problem;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import judge.support.files.FileNames;

/**
 * How a case is run and checked.
 *
 * @param raw whether programs get its files as they are, byte-order mark and CRLF included
 * @param validatorVariables what is added to the environment of its validators
 */
@RecordBuilder
public record CaseRules(
    boolean raw,
    Comparison comparison,
    Arguments checker,
    Arguments validator,
    List<String> solution,
    Map<String, String> validatorVariables)
    implements CaseRulesBuilder.With {

  /** Words for every tool of one kind, and more for the tools named. */
  public record Arguments(List<String> forAll, Map<String, List<String>> byName) {
    public static final Arguments NONE = new Arguments(List.of(), Map.of());

    public List<String> of(Path tool) {
      List<String> words = new ArrayList<>(forAll);
      words.addAll(
          byName.getOrDefault(
              FileNames.base(tool), byName.getOrDefault(FileNames.stem(tool), List.of())));
      return words;
    }
  }

  public static CaseRules of(boolean raw, Comparison comparison) {
    return new CaseRules(raw, comparison, Arguments.NONE, Arguments.NONE, List.of(), Map.of());
  }
}
