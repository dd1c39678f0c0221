/** The game's files: saves, autosaves, and the player's own caves. */
@NullMarked
package karst.wumpus.desktop.storage;

import org.jspecify.annotations.NullMarked;
