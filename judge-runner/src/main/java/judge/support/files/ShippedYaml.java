package judge.support.files;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The judge's own YAML files. The build parses them, so that a run need not load the YAML library.
 */
public final class ShippedYaml {
  public static final String ENDING = ".parsed";
  private static final int ABSENT = 0;
  private static final int SCALAR = 1;
  private static final int LIST = 2;
  private static final int MAPPING = 3;

  private ShippedYaml() {}

  /** Writes the parsed form of a file beside it. */
  public static void compile(Path file) {
    AtomicFile.write(
        file.resolveSibling(FileNames.base(file) + ENDING),
        out -> write(Yaml.read(file), new DataOutputStream(out)));
  }

  private static void write(YamlNode node, DataOutputStream out) throws IOException {
    out.writeUTF(node.key());
    out.writeInt(node.line());
    out.writeByte(
        !node.present() ? ABSENT : node.isScalar() ? SCALAR : node.isMapping() ? MAPPING : LIST);
    if (node.isScalar()) {
      out.writeUTF(node.text());
    } else if (node.present()) {
      List<YamlNode> children = node.isMapping() ? node.entries() : node.items();
      out.writeInt(children.size());
      for (YamlNode child : children) {
        write(child, out);
      }
    }
  }

  /**
   * @param resource the name of the YAML file in the jar
   */
  public static YamlNode read(String resource) {
    try {
      return read(
          Path.of(StartFiles.nameOf(resource)),
          new DataInputStream(new ByteArrayInputStream(StartFiles.read(resource + ENDING))));
    } catch (IOException e) {
      throw new JudgeFaultException("cannot read " + resource, e);
    }
  }

  private static YamlNode read(Path file, DataInputStream in) throws IOException {
    String key = in.readUTF();
    int line = in.readInt();
    int kind = in.readByte();
    if (kind == ABSENT || kind == SCALAR) {
      return new YamlNode(file, line, key, kind == SCALAR ? in.readUTF() : null, null, false);
    }
    List<YamlNode> children = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      children.add(read(file, in));
    }
    return new YamlNode(file, line, key, null, children, kind == MAPPING);
  }
}
