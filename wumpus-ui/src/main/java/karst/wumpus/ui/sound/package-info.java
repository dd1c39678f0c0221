/** The sounds of the game, as samples that any platform can play. */
@NullMarked
package karst.wumpus.ui.sound;

import org.jspecify.annotations.NullMarked;
