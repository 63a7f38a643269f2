package judge.format.companion;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.support.files.BadInputException;
import judge.support.text.SafeText;
import org.jsoup.parser.Parser;

/**
 * One problem as the extension sends it.
 *
 * @param millis 0 if no time limit was sent
 * @param megabytes 0 if no memory limit was sent
 * @param inputFile the name of the file that the real judge wants read; empty for standard input
 * @param outputFile likewise for standard output
 * @param batchSize how many problems were sent together, as those of a contest are
 */
public record CompanionProblem(
    String title,
    String url,
    long millis,
    long megabytes,
    boolean interactive,
    String inputFile,
    String outputFile,
    List<Sample> samples,
    int batchSize) {
  /** An input with its answer. */
  public record Sample(String input, String output) {}

  /** Stands for a file whose name was not sent. No real file can have it. */
  static final String UNNAMED_FILE = "/";

  private static final Pattern ENTITY = Pattern.compile("&#?\\w+;");
  private static final int MAX_SAMPLES = 1000;
  private static final int MAX_TEXT_LENGTH = 500;
  private static final long MAX_MILLIS = 86_400_000;
  private static final long MAX_MEGABYTES = 1 << 20;
  private static final ObjectMapper JSON = new ObjectMapper();

  /** A body that is no such problem is a {@link BadInputException}. */
  public static CompanionProblem parse(byte[] json) {
    JsonNode body;
    try {
      body = JSON.readTree(json);
    } catch (IOException e) {
      throw new BadInputException("the body is not JSON");
    }
    if (!body.path("name").isTextual() || !body.path("tests").isArray()) {
      throw new BadInputException("the body lacks the text 'name' or the list 'tests'");
    } else if (body.path("tests").size() > MAX_SAMPLES) {
      throw new BadInputException("there are more than " + MAX_SAMPLES + " tests");
    }
    List<Sample> samples = new ArrayList<>();
    for (JsonNode test : body.path("tests")) {
      if (!test.path("input").isTextual() || !test.path("output").isTextual()) {
        throw new BadInputException(
            "test " + (samples.size() + 1) + " lacks the text 'input' or 'output'");
      }
      samples.add(new Sample(test.path("input").asText(), test.path("output").asText()));
    }
    return new CompanionProblem(
        decodeEntities(SafeText.clip(body.path("name").asText().strip(), MAX_TEXT_LENGTH)),
        SafeText.clip(body.path("url").asText(""), MAX_TEXT_LENGTH),
        limit(body, "timeLimit", MAX_MILLIS),
        limit(body, "memoryLimit", MAX_MEGABYTES),
        body.path("interactive").asBoolean(),
        fileName(body.path("input")),
        fileName(body.path("output")),
        samples,
        Math.max(1, body.at("/batch/size").asInt()));
  }

  /**
   * Some pages' titles arrive as HTML. Only whole entities count, so "Fish&notes" stays as it is.
   */
  private static String decodeEntities(String title) {
    return ENTITY
        .matcher(title)
        .replaceAll(
            entity ->
                Matcher.quoteReplacement(
                    Parser.unescapeEntities(entity.group(), /* inAttribute= */ true)))
        .replace('\u00a0', ' ')
        .strip();
  }

  /** A file that is given by a pattern has no name that the judge could use. */
  private static String fileName(JsonNode stream) {
    return switch (stream.path("type").asText("")) {
      case "", "stdin", "stdout" -> "";
      case "file" ->
          SafeText.clip(stream.path("fileName").asText(UNNAMED_FILE).strip(), MAX_TEXT_LENGTH);
      default -> UNNAMED_FILE;
    };
  }

  private static long limit(JsonNode body, String key, long max) {
    JsonNode limit = body.path(key);
    if (body.hasNonNull(key)
        && !(limit.isNumber() && limit.asDouble() >= 0 && limit.asDouble() <= max)) {
      throw new BadInputException("'" + key + "' is not a number from 0 to " + max);
    }
    return (long) Math.ceil(limit.asDouble());
  }

  /** A problem of which only the address is known. */
  public static CompanionProblem at(String url) {
    CompanionProblem bare =
        new CompanionProblem("", url, 0, 0, /* interactive= */ false, "", "", List.of(), 1);
    String title =
        ProblemPage.of(bare)
            .id(bare)
            .filter(id -> !id.contains("/"))
            .orElse(url.replaceFirst("/*([?#].*)?$", "").replaceFirst(".*/", ""));
    return new CompanionProblem(
        title.replaceFirst(".*:", ""), url, 0, 0, /* interactive= */ false, "", "", List.of(), 1);
  }
}
