/** The sentences and key help that front ends show, made from the view model. */
@NullMarked
package karst.wumpus.ui.wording;

import org.jspecify.annotations.NullMarked;
