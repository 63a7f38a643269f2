package judge.format.folder;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import judge.support.files.BadInputException;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.CollectionEndEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;

/**
 * Where a YAML value stands in its text.
 *
 * @param end just past its last character that is not a comment
 * @param scalar null for anything else
 * @param children a list's items, or a mapping's keys and values in turn
 */
record YamlSpan(
    int start,
    int end,
    int column,
    boolean flow,
    @Nullable String scalar,
    List<YamlSpan> children) {
  /** Null if the text holds only comments. */
  static @Nullable YamlSpan of(Path file, String text) {
    Parser parser = new ParserImpl(new StreamReader(text), new LoaderOptions());
    try {
      while (!(parser.peekEvent() instanceof NodeEvent)) {
        if (parser.getEvent().is(Event.ID.StreamEnd)) {
          return null;
        }
      }
      return read(parser);
    } catch (YAMLException e) {
      throw cannotAppend(file);
    }
  }

  static BadInputException cannotAppend(Path file) {
    return new BadInputException(
        file, "cannot take another case as it is written; make 'cases' a plain list");
  }

  private static YamlSpan read(Parser parser) {
    Event first = parser.getEvent();
    int end = first.getEndMark().getIndex();
    List<YamlSpan> children = new ArrayList<>();
    boolean flow = first instanceof CollectionStartEvent opening && opening.isFlow();
    if (first instanceof CollectionStartEvent) {
      while (!(parser.peekEvent() instanceof CollectionEndEvent)) {
        children.add(read(parser));
      }
      int closed = parser.getEvent().getEndMark().getIndex();
      end = flow ? closed : children.get(children.size() - 1).end();
    }
    return new YamlSpan(
        first.getStartMark().getIndex(),
        end,
        first.getStartMark().getColumn(),
        flow,
        first instanceof ScalarEvent value ? value.getValue() : null,
        children);
  }

  /** A key in any letter case. */
  @Nullable YamlSpan key(String key) {
    for (int i = 0; i + 1 < children.size(); i += 2) {
      if (key.equalsIgnoreCase(children.get(i).scalar())) {
        return children.get(i);
      }
    }
    return null;
  }

  /** The value under such a key. */
  @Nullable YamlSpan get(String key) {
    YamlSpan found = key(key);
    return found == null ? null : children.get(children.indexOf(found) + 1);
  }

  YamlSpan last() {
    return children.get(children.size() - 1);
  }
}
