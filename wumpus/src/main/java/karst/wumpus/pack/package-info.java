/** The pack: several wumpuses in a cave that is shown whole, with its solver and its dealer. Not an API. */
@NullMarked
package karst.wumpus.pack;

import org.jspecify.annotations.NullMarked;
