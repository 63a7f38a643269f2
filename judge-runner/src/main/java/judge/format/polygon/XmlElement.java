package judge.format.polygon;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.dataformat.xml.XmlFactory;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import judge.format.FolderEntries;
import judge.support.files.BadInputException;
import judge.support.files.TextFiles;
import judge.support.text.SafeText;
import judge.support.text.Spelling;
import judge.support.text.Units;

/** An element of problem.xml that knows where it was written, which data binding would lose. */
record XmlElement(
    Path file,
    int line,
    String name,
    Map<String, String> attributes,
    String text,
    List<XmlElement> children) {
  private static final long MAX_BYTES = 4 * Units.MIB;
  private static final int MAX_DEPTH = 32;

  /** Refuses a DOCTYPE, and with it every entity that could read a file or grow without bound. */
  static XmlElement read(Path file) {
    XMLInputFactory factory = new XmlFactory().getXMLInputFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty("com.ctc.wstx.lazyParsing", false);
    try {
      XMLStreamReader xml =
          factory.createXMLStreamReader(new ByteArrayInputStream(TextFiles.bytes(file, MAX_BYTES)));
      while (xml.next() != XMLStreamConstants.START_ELEMENT) {
        if (xml.getEventType() == XMLStreamConstants.DTD) {
          throw new BadInputException(
              file,
              xml.getLocation().getLineNumber(),
              "has a DOCTYPE, which Polygon never writes; entities are not read");
        }
      }
      return read(file, xml, 0);
    } catch (XMLStreamException e) {
      throw new BadInputException(
          file,
          e.getLocation() == null ? 1 : e.getLocation().getLineNumber(),
          "not valid XML: "
              + SafeText.clip(String.valueOf(e.getMessage()).split("\\R", 2)[0], 200));
    }
  }

  private static XmlElement read(Path file, XMLStreamReader xml, int depth)
      throws XMLStreamException {
    int line = xml.getLocation().getLineNumber();
    if (depth > MAX_DEPTH) {
      throw new BadInputException(file, line, "past the limit of " + MAX_DEPTH + " levels");
    }
    Map<String, String> attributes = new HashMap<>();
    for (int i = 0; i < xml.getAttributeCount(); i++) {
      attributes.put(xml.getAttributeLocalName(i), xml.getAttributeValue(i).strip());
    }
    StringBuilder text = new StringBuilder();
    List<XmlElement> children = new ArrayList<>();
    while (xml.next() != XMLStreamConstants.END_ELEMENT) {
      if (xml.isStartElement()) {
        children.add(read(file, xml, depth + 1));
      } else if (xml.isCharacters() || xml.getEventType() == XMLStreamConstants.CDATA) {
        text.append(xml.getText());
      }
    }
    return new XmlElement(
        file, line, xml.getLocalName(), attributes, text.toString().strip(), children);
  }

  /** The elements that these names lead to, each a child of the one before. */
  List<XmlElement> all(String... path) {
    Stream<XmlElement> found = Stream.of(this);
    for (String step : path) {
      found =
          found
              .flatMap(parent -> parent.children.stream())
              .filter(child -> child.name.equals(step));
    }
    return found.toList();
  }

  Optional<XmlElement> first(String... path) {
    return all(path).stream().findFirst();
  }

  XmlElement required(String child) {
    return first(child).orElseThrow(() -> error("<" + name + "> has no <" + child + ">"));
  }

  /** Empty if it is absent. */
  String attribute(String key) {
    return attributes.getOrDefault(key, "");
  }

  /** The attribute, which must be one of these; the first if it is absent. */
  String oneOf(String key, String... allowed) {
    return attribute(key).isEmpty()
        ? allowed[0]
        : checked(() -> Spelling.oneOf(attribute(key), List.of(allowed)));
  }

  boolean flag(String key) {
    return oneOf(key, "false", "true").equals("true");
  }

  /** The element's text as a whole number from 1 up to a limit. */
  long positive(long most) {
    if (!text.matches("\\d{1,18}") || Long.parseLong(text) == 0 || Long.parseLong(text) > most) {
      throw error(
          "<"
              + name
              + "> is '"
              + SafeText.clip(text, 60)
              + "', not a whole number from 1 to "
              + most);
    }
    return Long.parseLong(text);
  }

  /** The file of the package that its 'path' attribute names, which need not exist. */
  Path path() {
    if (attribute("path").isEmpty()) {
      throw error("<" + name + "> has no path");
    }
    return inPackage(attribute("path"));
  }

  /** The file that the element's text, a pattern such as tests/%02d, names for a test. */
  Path numbered(int test) {
    return inPackage(text.replaceFirst("%\\d*d", number(test)));
  }

  /** A test's number, padded as the element's pattern says. */
  String number(int test) {
    if (!text.matches("[^%]*%(0[1-9])?d[^%]*")) {
      throw error(
          "<" + name + "> is '" + SafeText.clip(text, 60) + "', not a pattern such as tests/%02d");
    }
    return String.format(Locale.ROOT, text.replaceFirst("[^%]*(%\\d*d).*", "$1"), test);
  }

  private Path inPackage(String written) {
    return checked(() -> FolderEntries.inside(requireNonNull(file.getParent()), written));
  }

  /** An {@link IllegalArgumentException} from the work gains this element's file and line. */
  <T> T checked(Supplier<T> work) {
    try {
      return work.get();
    } catch (IllegalArgumentException e) {
      throw error(SafeText.clip(String.valueOf(e.getMessage()), 300));
    }
  }

  BadInputException error(String cause) {
    return new BadInputException(file, line, cause);
  }
}
