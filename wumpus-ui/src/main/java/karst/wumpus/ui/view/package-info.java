/** The view model that every front end draws from, with the fog of war. */
@NullMarked
package karst.wumpus.ui.view;

import org.jspecify.annotations.NullMarked;
