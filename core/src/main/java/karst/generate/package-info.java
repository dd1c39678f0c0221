/** Generators of mazes, caves and dungeons, and the seeded random numbers that they draw on. */
@NullMarked
package karst.generate;

import org.jspecify.annotations.NullMarked;
