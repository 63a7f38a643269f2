package judge.engine.spec;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A name of a spec, or a figure that a constraint takes of one. A string's value is its length. */
final class Variable implements Item, Expr {
  /**
   * Those from SUM on gather the values of a term, and get their own when the walk reaches them.
   */
  enum Role {
    PRINTED,
    HIDDEN,
    POSITION,
    SUM,
    COUNT,
    LEAST,
    GREATEST,
    /** The value at the same position of an earlier list that is as long. */
    ALIGNED
  }

  final String name;
  final Role role;
  final String place;

  /** The rules that can be checked once it has its value. */
  final List<Rule> checks = new ArrayList<>();

  /** The variables that gather a term in which this one comes last. */
  final List<Variable> gatherers = new ArrayList<>();

  final List<Property> properties = new ArrayList<>();
  Block block;
  int slot;
  Expr term = Expr.ONE;

  /**
   * What a string may hold, where empty allows anything, or the letter that is counted. Null for a
   * number.
   */
  @Nullable String letters;

  /** The words or numbers that it is one of; empty if it is free. */
  List<String> options = List.of();

  /** A decimal's value is kept without its point. */
  int places;

  boolean line;
  boolean brackets;

  /** Whether the size of an input follows from it. */
  boolean sizing;

  Variable(String name, Role role, Block block, String place) {
    this.name = name;
    this.role = role;
    this.block = block;
    this.place = place;
  }

  boolean isString() {
    return role == Role.PRINTED && letters != null;
  }

  /** What a constraint calls its value. */
  String label() {
    return isString() ? "|" + name + "|" : name;
  }

  String show(long value) {
    return places == 0 ? Long.toString(value) : BigDecimal.valueOf(value, places).toPlainString();
  }

  @Override
  public Stream<Variable> variables() {
    return Stream.of(this);
  }

  @Override
  public Expr replace(Variable old, Expr other) {
    return old == this ? other : this;
  }
}
