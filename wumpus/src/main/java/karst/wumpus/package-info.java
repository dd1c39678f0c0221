/**
 * Hunt the Wumpus as values. A {@link karst.wumpus.Game} takes a {@link karst.wumpus.Command} and gives the next game;
 * an {@link karst.wumpus.Agent} takes a {@link karst.wumpus.Percept} and gives the next command.
 */
@NullMarked
package karst.wumpus;

import org.jspecify.annotations.NullMarked;
