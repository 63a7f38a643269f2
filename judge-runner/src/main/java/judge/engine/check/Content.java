package judge.engine.check;

import java.io.IOException;
import java.io.InputStream;

/** Bytes that can be read more than once. */
public interface Content {
  InputStream open() throws IOException;
}
