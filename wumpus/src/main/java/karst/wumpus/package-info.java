/**
 * Hunt the Wumpus as values. A {@link karst.wumpus.Game} takes a {@link karst.wumpus.Command} and gives the next game;
 * an {@link karst.wumpus.Agent} takes a {@link karst.wumpus.Percept} and gives the next command.
 *
 * <p>All but an agent are immutable, and may be shared between threads. A method takes constant time unless it says
 * otherwise, and each list that it returns is unmodifiable. New rules may bring new constants to any enum here but
 * {@link karst.wumpus.Direction}, so give a {@code switch} over one a default.
 */
@NullMarked
package karst.wumpus;

import org.jspecify.annotations.NullMarked;
