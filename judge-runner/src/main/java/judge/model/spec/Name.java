package judge.model.spec;

/**
 * A name of a spec. Two names with the same text are different names, as in two lines of a choice.
 */
public final class Name implements Item, Expr {
  /** Where its values come from. */
  public enum Role {
    PRINTED,
    /** It is chosen, but not printed. */
    HIDDEN,
    /** Each letter of a string in turn. */
    LETTER,
    /** Which repetition of a block this is, from 1. */
    POSITION,
    /** A constraint works it out from other values, as a sum is. */
    FIGURE
  }

  /** Its index in the tables of one spec. */
  public final int id;

  public final String text;
  public final Role role;

  /** Where it was first written, as a message names that. */
  public final String place;

  public Name(int id, String text, Role role, String place) {
    this.id = id;
    this.text = text;
    this.role = role;
    this.place = place;
  }

  public boolean isChosen() {
    return role != Role.POSITION && role != Role.FIGURE;
  }

  @Override
  public String toString() {
    return text;
  }
}
