/**
 * Marks a class: finds each student's file for each problem, and judges them all in one session.
 */
@NullMarked
package judge.command.grade;

import org.jspecify.annotations.NullMarked;
