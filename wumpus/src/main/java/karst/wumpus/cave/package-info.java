/** Rooms and what joins them, before anything lives there. Not an API. */
@NullMarked
package karst.wumpus.cave;

import org.jspecify.annotations.NullMarked;
