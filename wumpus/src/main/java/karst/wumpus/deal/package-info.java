/** The list of rules, and the IDs of games. Not an API. */
@NullMarked
package karst.wumpus.deal;

import org.jspecify.annotations.NullMarked;
