package judge.command.newproblem;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import judge.engine.build.Languages;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.TextFiles;
import judge.support.text.Units;

/** The source that a new problem's solution starts from. */
public record StarterSource(String name, byte[] content) {
  /** The languages for which one ships. */
  public enum Language {
    JAVA("Main.java"),
    CPP("main.cpp"),
    C("main.c"),
    PYTHON("main.py");

    private final String file;

    Language(String file) {
      this.file = file;
    }
  }

  /** It reads two numbers and prints their sum. */
  public static StarterSource of(Language language) {
    String source = TextFiles.resource("/judge/newproblem/" + language.file + ".txt");
    return new StarterSource(language.file, source.getBytes(UTF_8));
  }

  /** The user's own. */
  public static StarterSource copyOf(Path template) {
    if (new Languages().of(template).isEmpty()) {
      throw new BadInputException(template, "is not a source in a language that the judge knows");
    }
    return new StarterSource(FileNames.base(template), TextFiles.bytes(template, Units.MIB));
  }
}
