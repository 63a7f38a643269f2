package judge.engine.host.jvm;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What a class file refers to (JVM Specification, 4.4). */
final class ConstantPool {
  private static final int UTF8 = 1;
  private static final int CLASS = 7;
  private static final int STRING = 8;
  private static final int FIELD = 9;
  private static final int METHOD = 10;
  private static final int INTERFACE_METHOD = 11;
  private static final int COUNT_AT = 8;
  // The bytes that follow each tag. A text also has its own length, and 0 marks an unknown tag.
  private static final int[] SIZES = {
    0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2
  };

  private final ByteBuffer code;
  // Where each entry starts in the file; 0 for an index that is not used.
  private final int[] entries;
  private final int end;

  ConstantPool(byte[] classFile) {
    code = ByteBuffer.wrap(classFile);
    entries = new int[code.getChar(COUNT_AT)];
    int at = COUNT_AT + 2;
    for (int i = 1; i < entries.length; i++) {
      entries[i] = at;
      int tag = code.get(at);
      // A long or a double takes two indexes.
      i += SIZES[tag] == 8 ? 1 : 0;
      at += 1 + SIZES[tag] + (tag == UTF8 ? code.getChar(at + 1) : 0);
    }
    end = at;
  }

  /** The fields and methods that it uses, as in "java/lang/System.out". */
  List<String> members() throws IOException {
    List<String> members = new ArrayList<>();
    for (int at : entriesTagged(FIELD, INTERFACE_METHOD)) {
      members.add(member(at));
    }
    return members;
  }

  List<String> strings() throws IOException {
    List<String> strings = new ArrayList<>();
    for (int at : entriesTagged(STRING, STRING)) {
      strings.add(text(at));
    }
    return strings;
  }

  /** The class file with its calls of a static method going to another class's, of that name. */
  byte[] redirect(String method, Class<?> target) throws IOException {
    ByteBuffer changed = ByteBuffer.wrap(code.array().clone());
    for (int at : entriesTagged(METHOD, METHOD)) {
      if (member(at).equals(method)) {
        changed.putChar(at + 1, (char) (entries.length + 1));
      }
    }
    changed.putChar(COUNT_AT, (char) (entries.length + 2));
    ByteArrayOutputStream result = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(result);
    out.write(changed.array(), 0, end);
    out.writeByte(UTF8);
    out.writeUTF(target.getName().replace('.', '/'));
    out.writeByte(CLASS);
    out.writeShort(entries.length);
    out.write(changed.array(), end, changed.limit() - end);
    return result.toByteArray();
  }

  private int[] entriesTagged(int first, int last) {
    return Arrays.stream(entries)
        .filter(at -> at > 0 && code.get(at) >= first && code.get(at) <= last)
        .toArray();
  }

  private String member(int at) throws IOException {
    return String.join(
        ".", text(entries[code.getChar(at + 1)]), text(entries[code.getChar(at + 3)]));
  }

  /** The text that a class, string or name-and-type entry points to first. */
  private String text(int at) throws IOException {
    int start = entries[code.getChar(at + 1)] + 1;
    return new DataInputStream(new ByteArrayInputStream(code.array(), start, code.limit() - start))
        .readUTF();
  }
}
