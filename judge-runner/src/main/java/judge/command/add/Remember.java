package judge.command.add;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import judge.command.common.ProblemOverrides;
import judge.command.profile.JudgeProfile;
import judge.engine.judging.Session;
import judge.format.Formats;
import judge.format.LoadOption;
import judge.format.folder.CasesYamlEditor;
import judge.format.folder.FolderCaseStore;
import judge.model.problem.Case;
import judge.model.problem.Problem;
import judge.model.problem.Tools;
import judge.model.spec.Spec;
import judge.report.terminal.Terminal;
import judge.support.files.AtomicFile;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.YamlText;
import judge.support.text.SafeText;
import judge.support.text.ShellWords;
import org.jspecify.annotations.Nullable;

/**
 * {@code judge run --remember}: stores what the command line sets with the problem, so that a later
 * run without those options judges alike.
 *
 * @param limits as they were typed, by their keys in cases.yaml
 * @param judge the value of --as
 */
public record Remember(
    ProblemOverrides overrides, Map<String, String> limits, @Nullable String judge) {
  public void in(Path location, @Nullable Path source, Session session, Terminal terminal) {
    Supplier<Problem> load =
        () -> Formats.load(session, location, source, EnumSet.of(LoadOption.CASES_CHOSEN));
    Problem problem = load.get();
    if (problem.confinement() != null || !(problem.caseStore() instanceof FolderCaseStore store)) {
      throw new BadInputException(
          location, "is a package or a zip, whose settings --remember does not change");
    }
    store.requireOwner(problem, null);
    Path file = store.settingsFile(problem);
    Problem wanted = JudgeProfile.apply(judge, overrides.apply(problem), session.environment());
    Map<List<String>, String> settings = settings(problem, wanted, file.resolveSibling(""));
    if (settings.isEmpty()) {
      throw new BadInputException(
          "--remember: there is nothing to store; give a limit, a comparison or a tool with it, as in --ignore-case --remember");
    }
    AtomicFile.requireWritable(file);
    try (FolderLock lock = new FolderLock(location);
        FileTransaction changes = new FileTransaction()) {
      changes.write(file, CasesYamlEditor.set(file, settings));
      try {
        if (!judging(load.get()).equals(judging(wanted))) {
          throw new BadInputException(
              file, "would judge in another way than this command; edit it by hand");
        }
      } catch (BadInputException e) {
        throw new BadInputException("nothing was remembered: " + e.getMessage());
      }
      changes.keep();
    }
    terminal.note(
        SafeText.line(
            settings.entrySet().stream()
                .map(setting -> String.join(".", setting.getKey()) + ": " + setting.getValue())
                .collect(
                    Collectors.joining(
                        ", ", "judge: remembered in " + FileNames.shown(file) + ": ", ""))));
  }

  /** All that must be the same whether it comes from the options or from the file. */
  private static List<Object> judging(Problem problem) {
    return Arrays.asList(
        problem.limits(),
        problem.caseRules(),
        problem.tools().checkers(),
        problem.tools().interactor(),
        problem.spec() == null ? null : problem.spec().text(),
        problem.cases().stream().map(Case::name).toList());
  }

  private Map<List<String>, String> settings(Problem problem, Problem wanted, Path folder) {
    Map<List<String>, String> settings = new LinkedHashMap<>();
    limits.forEach(
        (key, text) -> {
          settings.put(List.of("limits", key), text.strip());
          // An option holds for every language, also one that has a limit of its own.
          new TreeSet<>(problem.limits().byLanguage().keySet())
              .forEach(language -> settings.put(List.of("languages", language, key), text.strip()));
        });
    ProblemOverrides.ComparisonChanges comparison = overrides.comparison();
    if (comparison.mode() != null) {
      settings.put(List.of("compare"), comparison.mode().name().toLowerCase(Locale.ROOT));
    }
    BigDecimal tolerance = wanted.caseRules().comparison().absolute();
    if (comparison.tolerance() != null
        || (tolerance == null && problem.caseRules().comparison().tolerant())) {
      settings.put(List.of("tolerance"), tolerance == null ? "null" : tolerance.toPlainString());
    }
    if (comparison.ignoreCase()) {
      settings.put(List.of("ignore-case"), "true");
    }
    List<Tools.Helper> checkers = wanted.tools().checkers();
    if (overrides.checker() != null || !checkers.equals(problem.tools().checkers())) {
      settings.put(List.of("checker"), checkers.isEmpty() ? "none" : tool(checkers.get(0), folder));
    }
    if (overrides.interactor() != null) {
      settings.put(
          List.of("interactor"), tool(requireNonNull(wanted.tools().interactor()), folder));
    }
    if (overrides.spec() != null) {
      settings.put(List.of("spec"), YamlText.scalar(spec(requireNonNull(wanted.spec()), folder)));
    }
    if (judge != null) {
      settings.put(List.of("as"), YamlText.scalar(requireNonNull(wanted.as())));
    }
    return settings;
  }

  private static String tool(Tools.Helper tool, Path folder) {
    List<String> words = new ArrayList<>(List.of(relative(tool.source(), folder)));
    words.addAll(tool.arguments());
    return YamlText.scalar(words.size() == 1 ? words.get(0) : ShellWords.join(words));
  }

  /** The name of its file, so that a change to that counts, or else its text. */
  private String spec(Spec spec, Path folder) {
    String typed = requireNonNull(overrides.spec());
    String file =
        typed.equals(spec.text()) ? "" : relative(overrides.environment().path(typed), folder);
    return Spec.isFileName(file) ? file : spec.text();
  }

  private static String relative(Path file, Path folder) {
    Path full = file.toAbsolutePath().normalize();
    return FileNames.slashed(
        Objects.equals(full.getRoot(), folder.getRoot()) ? folder.relativize(full) : full);
  }
}
