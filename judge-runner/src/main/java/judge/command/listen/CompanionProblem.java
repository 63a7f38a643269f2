package judge.command.listen;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import judge.support.files.BadInputException;
import judge.support.text.SafeText;

/**
 * One problem as the extension sends it.
 *
 * @param millis 0 if no time limit was sent
 * @param megabytes 0 if no memory limit was sent
 * @param usesFiles whether the real judge wants files read or written, not the standard streams
 * @param batchSize how many problems were sent together, as those of a contest are
 */
record CompanionProblem(
    String title,
    String url,
    long millis,
    long megabytes,
    boolean interactive,
    boolean usesFiles,
    List<Sample> samples,
    int batchSize) {
  /** An input with its answer. */
  record Sample(String input, String output) {}

  private static final int MAX_SAMPLES = 1000;
  private static final int MAX_TEXT_LENGTH = 500;
  private static final long MAX_MILLIS = 86_400_000;
  private static final long MAX_MEGABYTES = 1 << 20;
  private static final ObjectMapper JSON = new ObjectMapper();

  /** A body that is no such problem is a {@link BadInputException}. */
  static CompanionProblem parse(byte[] body) {
    JsonNode task;
    try {
      task = JSON.readTree(body);
    } catch (IOException e) {
      throw new BadInputException("the body is not JSON");
    }
    if (!task.path("name").isTextual() || !task.path("tests").isArray()) {
      throw new BadInputException("the body lacks the text 'name' or the list 'tests'");
    } else if (task.path("tests").size() > MAX_SAMPLES) {
      throw new BadInputException("there are more than " + MAX_SAMPLES + " tests");
    }
    List<Sample> samples = new ArrayList<>();
    for (JsonNode test : task.path("tests")) {
      if (!test.path("input").isTextual() || !test.path("output").isTextual()) {
        throw new BadInputException(
            "test " + (samples.size() + 1) + " lacks the text 'input' or 'output'");
      }
      samples.add(new Sample(test.path("input").asText(), test.path("output").asText()));
    }
    return new CompanionProblem(
        SafeText.clip(task.path("name").asText().strip(), MAX_TEXT_LENGTH),
        SafeText.clip(task.path("url").asText(""), MAX_TEXT_LENGTH),
        limit(task, "timeLimit", MAX_MILLIS),
        limit(task, "memoryLimit", MAX_MEGABYTES),
        task.path("interactive").asBoolean(),
        !task.at("/input/type").asText("stdin").matches("stdin|")
            || !task.at("/output/type").asText("stdout").matches("stdout|"),
        samples,
        Math.max(1, task.at("/batch/size").asInt()));
  }

  private static long limit(JsonNode task, String key, long most) {
    JsonNode limit = task.path(key);
    if (task.hasNonNull(key)
        && !(limit.isNumber() && limit.asDouble() >= 0 && limit.asDouble() <= most)) {
      throw new BadInputException("'" + key + "' is not a number from 0 to " + most);
    }
    return (long) Math.ceil(limit.asDouble());
  }
}
