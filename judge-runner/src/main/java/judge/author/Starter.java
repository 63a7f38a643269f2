package judge.author;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import judge.build.Languages;
import judge.files.BadInput;
import judge.files.Names;
import judge.files.TextFiles;
import judge.text.Units;

/** The source that a new problem's solution starts from. */
public record Starter(String name, byte[] content) {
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
  public static Starter of(Language language) {
    String source = TextFiles.resource("/judge/author/" + language.file + ".txt");
    return new Starter(language.file, source.getBytes(UTF_8));
  }

  /** The user's own. */
  public static Starter copyOf(Path template) {
    if (new Languages().of(template).isEmpty()) {
      throw new BadInput(template, "is not a source in a language that the judge knows");
    }
    return new Starter(Names.base(template), TextFiles.bytes(template, Units.MIB));
  }
}
