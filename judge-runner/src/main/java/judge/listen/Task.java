package judge.listen;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import judge.files.BadInput;
import judge.text.Visible;

/**
 * One problem as the extension sends it.
 *
 * @param millis 0 if no time limit was sent
 * @param megabytes 0 if no memory limit was sent
 * @param usesFiles whether the real judge wants files read or written, not the standard streams
 * @param batchSize how many problems were sent together, as those of a contest are
 */
record Task(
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

  private static final int MOST_SAMPLES = 1000;
  private static final int LONGEST_TEXT = 500;
  private static final long MOST_MILLIS = 86_400_000;
  private static final long MOST_MEGABYTES = 1 << 20;
  private static final ObjectMapper JSON = new ObjectMapper();

  /** A body that is no such problem is a {@link BadInput}. */
  static Task parse(byte[] body) {
    JsonNode task;
    try {
      task = JSON.readTree(body);
    } catch (IOException e) {
      throw new BadInput("the body is not JSON");
    }
    if (!task.path("name").isTextual() || !task.path("tests").isArray()) {
      throw new BadInput("the body lacks the text 'name' or the list 'tests'");
    } else if (task.path("tests").size() > MOST_SAMPLES) {
      throw new BadInput("there are more than " + MOST_SAMPLES + " tests");
    }
    List<Sample> samples = new ArrayList<>();
    for (JsonNode test : task.path("tests")) {
      if (!test.path("input").isTextual() || !test.path("output").isTextual()) {
        throw new BadInput("test " + (samples.size() + 1) + " lacks the text 'input' or 'output'");
      }
      samples.add(new Sample(test.path("input").asText(), test.path("output").asText()));
    }
    return new Task(
        Visible.clip(task.path("name").asText().strip(), LONGEST_TEXT),
        Visible.clip(task.path("url").asText(""), LONGEST_TEXT),
        limit(task, "timeLimit", MOST_MILLIS),
        limit(task, "memoryLimit", MOST_MEGABYTES),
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
      throw new BadInput("'" + key + "' is not a number from 0 to " + most);
    }
    return (long) Math.ceil(limit.asDouble());
  }
}
