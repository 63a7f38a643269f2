package judge.stress;

import java.nio.file.Path;
import judge.author.Draft;
import judge.build.Key;
import judge.files.AtomicFile;
import judge.judging.Session;
import org.jspecify.annotations.Nullable;

/** A draft's files in the cache, where they outlast the command. */
record Kept(Path input, @Nullable Path answer) {
  static Kept of(Session session, Draft draft) {
    byte[] answer = draft.answer();
    Key key = new Key().add("stress").add(draft.input());
    Path folder =
        session
            .cache()
            .get(
                answer == null ? key : key.add(answer),
                empty -> {
                  AtomicFile.write(empty.resolve("failing.in"), draft.input());
                  if (answer != null) {
                    AtomicFile.write(empty.resolve("failing.ans"), answer);
                  }
                  return "";
                })
            .folder();
    return new Kept(
        folder.resolve("failing.in"), answer == null ? null : folder.resolve("failing.ans"));
  }
}
