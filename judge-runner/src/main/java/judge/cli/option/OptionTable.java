package judge.cli.option;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import judge.cli.RunCommand;
import judge.command.common.SourceFiles;
import judge.report.RerunCommand;
import judge.support.files.Environment;
import judge.support.files.StartFiles;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Reads an ordinary {@code judge run} line by a table that the build makes from picocli's model,
 * which takes a fifth of a small run to build. Any other line, and every mistake, is left to
 * picocli.
 */
public final class OptionTable {
  public static final String RESOURCE = "/judge/cli/run-options.txt";

  /**
   * @param repeated whether a rerun command repeats it
   */
  private record Row(String longName, String owner, String field, boolean repeated) {}

  private final Map<String, Row> rows = new HashMap<>();
  private final Map<String, Object> owners = new HashMap<>();
  private final Set<String> given = new HashSet<>();
  private final List<String> rerunFlags = new ArrayList<>();
  private final Environment environment;

  private OptionTable(Environment environment) {
    this.environment = environment;
    for (String line : new String(StartFiles.read(RESOURCE), UTF_8).split("\n")) {
      String[] cells = line.split(" ");
      rows.put(cells[0], new Row(cells[1], cells[2], cells[3], Boolean.parseBoolean(cells[4])));
    }
  }

  /** A line for each name of each option that only sets a field of a plain type. */
  public static String of(CommandSpec run) {
    StringBuilder table = new StringBuilder();
    for (OptionSpec option : run.options()) {
      if (option.userObject() instanceof Field field
          && option.converters().length == 0
          && !option.hidden()
          && !option.longestName().equals("--shard")
          && (List.of(boolean.class, int.class, String.class, Path.class).contains(field.getType())
              || List.of(option.auxiliaryTypes()).equals(List.of(String.class)))) {
        for (String name : option.names()) {
          table
              .append(
                  String.join(
                      " ",
                      name,
                      option.longestName(),
                      field.getDeclaringClass().getName(),
                      field.getName(),
                      "" + RerunFlags.isRepeated(option.longestName(), run)))
              .append('\n');
        }
      }
    }
    return table.toString();
  }

  /**
   * Fills in a new command, and returns whether the table was enough for that.
   *
   * @param words those after the command's name
   */
  public static boolean fill(RunCommand command, List<String> words, Environment environment) {
    try {
      return new OptionTable(environment).read(command, words);
    } catch (ReflectiveOperationException | IllegalArgumentException e) {
      return false;
    }
  }

  private boolean read(RunCommand command, List<String> words) throws ReflectiveOperationException {
    addOwners(command);
    for (int i = 0; i < words.size(); i++) {
      String word = words.get(i);
      Row row = rows.get(word);
      if (!word.startsWith("-") && !new SourceFiles(environment).isSourceArgument(word)) {
        owner(Selection.class).names.add(word);
      } else if (!word.startsWith("-")) {
        set(requireNonNull(rows.get("--source")), word);
      } else if (row == null) {
        return false;
      } else {
        set(
            row,
            field(row).getType() == boolean.class ? null : ++i < words.size() ? words.get(i) : "-");
      }
    }
    owner(JudgingOptions.class).setRerunFlags(rerunFlags);
    return true;
  }

  private void addOwners(Object owner) throws IllegalAccessException {
    owners.put(owner.getClass().getName(), owner);
    for (Field field : owner.getClass().getDeclaredFields()) {
      if (field.getType().getPackageName().equals(OptionTable.class.getPackageName())) {
        field.setAccessible(true);
        addOwners(field.get(owner));
      }
    }
  }

  private <T> T owner(Class<T> type) {
    return type.cast(requireNonNull(owners.get(type.getName())));
  }

  private Field field(Row row) throws NoSuchFieldException {
    Field field = requireNonNull(owners.get(row.owner)).getClass().getDeclaredField(row.field);
    field.setAccessible(true);
    return field;
  }

  /**
   * @param value null for a flag
   */
  private void set(Row row, @Nullable String value) throws ReflectiveOperationException {
    if (!given.add(row.longName) || (value != null && (value.isEmpty() || value.startsWith("-")))) {
      throw new IllegalArgumentException("not an ordinary line");
    }
    Field field = field(row);
    Class<?> type = field.getType();
    field.set(
        owners.get(row.owner),
        value == null
            ? (Object) true
            : type == int.class
                ? (Object) Integer.valueOf(value)
                : type == Path.class
                    ? environment.path(value)
                    : type == String.class ? value : List.of(value));
    if (row.repeated) {
      rerunFlags.addAll(
          value == null ? List.of(row.longName) : RerunCommand.option(row.longName, value));
    }
  }
}
