package judge.model.spec;

import judge.support.files.BadInputException;

/**
 * Where a constraint comes from.
 *
 * @param text the constraint as it was written
 * @param place the file, line and column
 */
public record Origin(String text, String place) {
  public BadInputException error(String cause) {
    return new BadInputException(place + ": " + cause);
  }
}
