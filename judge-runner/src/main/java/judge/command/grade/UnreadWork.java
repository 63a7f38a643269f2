package judge.command.grade;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.compile.language.Languages;
import judge.support.files.FileNames;
import judge.support.files.TextFiles;

/** Finds what a student handed in that was not run, and could hold the work on one problem. */
record UnreadWork(
    StudentPrograms programs,
    ProblemNames problems,
    Starter starter,
    int problem,
    boolean hasProgram) {
  private static final int MAX_TEXT_BYTES = 64 * 1024;
  private static final Pattern NEVER =
      Pattern.compile(
          "(?i)(readme|licen[cs]e|(gnu)?makefile|cmakelists|requirements|dockerfile|gradlew|mvnw)(\\.(md|txt|rst))?|.*\\.(in|ans|gradle|kts|toml|lock|ya?ml|xml|properties|ini|cfg)|(?!a\\.out).*\\.out");
  private static final Pattern DATA_OR_BUILT =
      Pattern.compile(
          "(?i)csv|tsv|json|dat|log|out|exe|dll|so|a|d|pdb|bak|orig|swp|cmake|mk|sln|\\w+proj|filters|user|cbp|layout|depend|dev");
  private static final Pattern TEXT = Pattern.compile("(?i)|txt|md|html?");
  private static final Pattern CODE_OR_LINK =
      Pattern.compile(
          "(?m)\\w ?\\(.{0,200}\\)[:;{ ]*($|<)|#\\s*include|^#!|\\$\\(|^\\s*(import|echo|print)\\b|https?://(?!www\\.w3\\.org)|\\x00");
  private static final Pattern REPORT =
      Pattern.compile(
          "(?i)report|read.?me|write.?up|screen.?shot|output|notes|cover|reflection|diagram|flow.?chart");

  List<String> reasons() {
    return Stream.concat(
            programs.files.unread.stream()
                .filter(one -> mayBeFor(one.file()))
                .map(StudentFiles.Unread::why),
            programs.others.stream()
                .filter(file -> mayBeFor(file) && !starter.isHandout(file) && couldBeWork(file))
                .map(file -> file.shown() + " is in no language that the judge knows"))
        .toList();
  }

  private boolean mayBeFor(StudentFile file) {
    return !file.replaced() && problems.mentioned(file.stem()).orElse(problem) == problem;
  }

  private boolean couldBeWork(StudentFile file) {
    String extension = FileNames.extension(file.path());
    if (NEVER.matcher(FileNames.base(file.path())).matches()
        || file.path().toFile().length() == 0) {
      return false;
    } else if (programs.current.isEmpty()
        || (!hasProgram && problems.mentioned(file.stem()).isPresent())) {
      return true;
    } else if (DATA_OR_BUILT.matcher(extension).matches()
        || Languages.isHeader(file.path())
        || programs.sources.stream().anyMatch(source -> source.names().contains(file.name()))) {
      return false;
    } else if (TEXT.matcher(extension).matches()) {
      String text = TextFiles.start(file.path(), MAX_TEXT_BYTES);
      return !text.startsWith("\u007fELF") && CODE_OR_LINK.matcher(text).find();
    }
    return !(hasProgram && REPORT.matcher(file.stem()).find());
  }
}
