/** Packages of Codeforces' Polygon, which a problem.xml describes. */
@NullMarked
package judge.format.polygon;

import org.jspecify.annotations.NullMarked;
