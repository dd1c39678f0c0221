/** Hunt the Wumpus as values: a {@link karst.wumpus.Game} and a command give the next game and what happened. */
@NullMarked
package karst.wumpus;

import org.jspecify.annotations.NullMarked;
