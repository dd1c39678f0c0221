/** Where games come from: {@link karst.wumpus.games.Dealer}. */
@NullMarked
package karst.wumpus.games;

import org.jspecify.annotations.NullMarked;
