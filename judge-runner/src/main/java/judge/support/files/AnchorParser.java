package judge.support.files;

import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.events.NodeEvent;

/**
 * Jackson's YAML parser, made to tell the anchor of every value: its own tells none for a scalar.
 */
final class AnchorParser extends YAMLParser {
  private static final YAMLFactory FACTORY =
      new YAMLFactory() {
        @Override
        protected YAMLParser _createParser(Reader reader, IOContext context) {
          return new AnchorParser(context, _parserFeatures, _yamlParserFeatures, reader);
        }
      };

  private AnchorParser(IOContext context, int features, int yamlFeatures, Reader reader) {
    super(context, features, yamlFeatures, null, null, reader);
  }

  static AnchorParser parser(String text) throws IOException {
    return (AnchorParser) FACTORY.createParser(text);
  }

  /** The name after the current value's ampersand; null if it has none. */
  @Nullable String anchor() {
    return _lastEvent instanceof NodeEvent event ? event.getAnchor() : null;
  }
}
