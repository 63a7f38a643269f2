package judge.report.junit;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import judge.support.text.SafeText;
import judge.support.text.Units;

/** The XML that CI servers read as test results. */
final class JUnitXml {
  record Suite(String name, List<Test> tests, String warnings) {
    Suite(String name, List<Test> tests) {
      this(name, tests, "");
    }
  }

  /**
   * @param type the verdict or status behind a failure or an error
   * @param errors what the program wrote to standard error
   */
  record Test(String name, Duration time, Status status, String type, String text, String errors) {
    static Test untimed(String name, Status status, String type, String text) {
      return new Test(name, Duration.ZERO, status, type, text, "");
    }
  }

  /** Each but the first is also the name of its element. */
  enum Status {
    PASSED,
    FAILURE,
    ERROR,
    SKIPPED
  }

  private final XMLStreamWriter xml;

  private JUnitXml(XMLStreamWriter xml) {
    this.xml = xml;
  }

  static void write(List<Suite> suites, OutputStream out) throws IOException {
    try {
      XMLStreamWriter xml =
          XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, "UTF-8");
      JUnitXml writer = new JUnitXml(xml);
      xml.writeStartDocument("UTF-8", "1.0");
      writer.open("testsuites");
      for (Suite suite : suites) {
        writer.suite(suite);
      }
      xml.writeEndDocument();
      xml.flush();
      out.write('\n');
    } catch (XMLStreamException e) {
      throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
    }
  }

  private void suite(Suite suite) throws XMLStreamException {
    String name = suite.name();
    List<Test> tests = suite.tests();
    open(
        "testsuite",
        "name",
        name,
        "tests",
        "" + tests.size(),
        "failures",
        count(tests, Status.FAILURE),
        "errors",
        count(tests, Status.ERROR),
        "skipped",
        count(tests, Status.SKIPPED),
        "time",
        seconds(tests.stream().map(Test::time).reduce(Duration.ZERO, Duration::plus)));
    for (Test test : tests) {
      open("testcase", "classname", name, "name", test.name(), "time", seconds(test.time()));
      if (test.status() != Status.PASSED) {
        open(
            test.status().name().toLowerCase(Locale.ROOT),
            "message",
            test.text().lines().findFirst().orElse(""));
        if (test.status() != Status.SKIPPED) {
          xml.writeAttribute("type", test.type());
          xml.writeCharacters(SafeText.text(test.text()));
        }
        xml.writeEndElement();
      }
      systemErr(test.errors());
      xml.writeEndElement();
    }
    systemErr(suite.warnings());
    xml.writeEndElement();
  }

  private void systemErr(String text) throws XMLStreamException {
    if (!text.isEmpty()) {
      open("system-err");
      xml.writeCharacters(SafeText.text(text));
      xml.writeEndElement();
    }
  }

  private void open(String element, String... attributes) throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement(element);
    for (int i = 0; i < attributes.length; i += 2) {
      xml.writeAttribute(attributes[i], SafeText.line(attributes[i + 1]));
    }
  }

  private static String count(List<Test> tests, Status status) {
    return Long.toString(tests.stream().filter(test -> test.status() == status).count());
  }

  private static String seconds(Duration time) {
    return Units.decimal(time.toNanos() / 1e9, 3);
  }
}
