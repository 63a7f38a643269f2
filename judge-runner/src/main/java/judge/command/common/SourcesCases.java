package judge.command.common;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.judging.Session;
import judge.format.Formats;
import judge.format.companion.CphTests;
import judge.model.problem.Problem;
import judge.model.problem.TestItem;
import judge.report.terminal.Terminal;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.text.SafeText;
import judge.support.text.Units;

/** Finds a source's own cases in a folder that holds a whole round, or in cph's files. */
record SourcesCases(Session session, Terminal terminal, Path source) {
  /** Only a folder with no settings can hold several problems' cases. */
  Problem in(Problem folder) {
    if (folder.settingsFile() != null || folder.confinement() != null) {
      return folder;
    }
    Problem own =
        Folders.real(source).startsWith(Folders.real(folder.folder()))
                || folder.folder().startsWith(source.toAbsolutePath().resolveSibling(""))
            ? named(folder)
            : folder;
    return CphTests.fileFor(source)
        .filter(file -> file.startsWith(folder.folder()))
        .map(
            file -> {
              Path unpacked = session.scratch().newPath();
              CphTests.unpack(file, unpacked);
              Problem cph = Formats.load(session, unpacked, Set.of());
              List<TestItem> cases =
                  Stream.concat(
                          cph.cases().stream(),
                          own.cases().stream().map(one -> one.withRules(cph.caseRules())))
                      .map(TestItem.class::cast)
                      .toList();
              return own.with()
                  .root(own.root().withParts(cases))
                  .limits(cph.limits())
                  .caseRules(cph.caseRules())
                  .judging(cph.judging())
                  .namedFiles(cph.namedFiles())
                  .submit(cph.submit())
                  .build();
            })
        .orElse(own);
  }

  private Problem named(Problem folder) {
    String stem = FileNames.stem(source);
    List<String> others =
        new SourceFiles(session.environment())
            .in(source.toAbsolutePath().resolveSibling(""), List.of()).stream()
                .map(FileNames::stem)
                .toList();
    boolean lettered =
        stem.matches("[A-Za-z]\\d?")
            && folder.cases().stream().anyMatch(one -> isOf(one.name(), stem));
    // Of the cases C1_1 and C2_1, one is C1.cpp's and the other is not C.cpp's.
    Predicate<String> foreign =
        name ->
            (!isOf(name, stem)
                    && ((lettered && name.matches("[A-Za-z]\\d?([-_. /].*|\\d*)"))
                        || others.stream()
                            .anyMatch(
                                other ->
                                    isOf(name, other)
                                        && (other.matches("[A-Za-z]\\d?|\\d+[A-Za-z]\\d?")
                                            || folder.cases().stream()
                                                .anyMatch(one -> isOf(one.name(), stem))))))
                || others.stream()
                    .anyMatch(
                        other ->
                            other.length() > stem.length()
                                && isOf(other, stem)
                                && !other.equalsIgnoreCase(name)
                                && isOf(name, other));
    Problem own =
        folder
            .withRoot(
                folder.root().map(one -> foreign.test(one.name()) ? null : one).withFiltered(false))
            .withLeftOut(
                folder.leftOut().stream().filter(test -> !foreign.test(test.name())).toList());
    int left = folder.cases().size() - own.cases().size();
    if (left > 0) {
      terminal.note(
          "judge: running only the tests of "
              + SafeText.line(stem)
              + "; "
              + Units.count(left, "other case")
              + " here "
              + (left == 1 ? "is" : "are")
              + " named for another problem");
    }
    return own;
  }

  private static boolean isOf(String caseName, String stem) {
    return caseName.matches(
        "(?is)(.*/)?" + Pattern.quote(stem) + "([-_. /].*|(?<!\\d)\\d+([-_. /].*)?)?");
  }
}
