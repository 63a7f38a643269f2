package judge.command.stress;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * Points a class file's calls of System.exit at another class. Only the constant pool changes (JVM
 * Specification, 4.4): it gains that class, and the method's entry names it.
 */
final class ExitRedirect {
  private static final int UTF8 = 1;
  private static final int CLASS = 7;
  private static final int METHOD = 10;
  private static final int COUNT_AT = 8;

  // The bytes that follow each tag. A text has its own length, and 0 marks no known tag.
  private static final int[] SIZES = {
    0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2
  };

  private ExitRedirect() {}

  static byte[] to(Class<?> target, byte[] classFile) throws IOException {
    ByteBuffer code = ByteBuffer.wrap(classFile.clone());
    int count = code.getChar(COUNT_AT);
    int[] entries = new int[count];
    int end = COUNT_AT + 2;
    for (int i = 1; i < count; i++) {
      entries[i] = end;
      int tag = code.get(end);
      // A long or a double takes two places.
      i += SIZES[tag] == 8 ? 1 : 0;
      end += 1 + SIZES[tag] + (tag == UTF8 ? code.getChar(end + 1) : 0);
    }
    for (int at : entries) {
      if (at > 0
          && code.get(at) == METHOD
          && name(code, entries, code.getChar(at + 1)).equals("java/lang/System")
          && name(code, entries, code.getChar(at + 3)).equals("exit")) {
        code.putChar(at + 1, (char) (count + 1));
      }
    }
    code.putChar(COUNT_AT, (char) (count + 2));
    ByteArrayOutputStream result = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(result);
    out.write(code.array(), 0, end);
    out.writeByte(UTF8);
    out.writeUTF(target.getName().replace('.', '/'));
    out.writeByte(CLASS);
    out.writeShort(count);
    out.write(code.array(), end, classFile.length - end);
    return result.toByteArray();
  }

  /** The name in a class entry, or in a name-and-type entry. */
  private static String name(ByteBuffer code, int[] entries, int entry) throws IOException {
    int text = entries[code.getChar(entries[entry] + 1)] + 1;
    return new DataInputStream(new ByteArrayInputStream(code.array(), text, code.limit() - text))
        .readUTF();
  }
}
