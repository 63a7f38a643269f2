/**
 * Sends a bundle to a real judge and follows it to its verdict.
 *
 * <p>A {@code Client} knows one judge's protocol. What must hold for all of them lives in two
 * places: {@code Site} keeps credentials at one address and bounds every request, and {@code
 * Delivery} sends at most once.
 */
@NullMarked
package judge.command.submit;

import org.jspecify.annotations.NullMarked;
