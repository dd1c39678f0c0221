/** A game in progress, and its saved form as JSON text. */
@NullMarked
package karst.wumpus.ui.save;

import org.jspecify.annotations.NullMarked;
