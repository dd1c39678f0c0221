/** The five lessons, each a tiny cave for one technique. */
@NullMarked
package karst.wumpus.ui.lesson;

import org.jspecify.annotations.NullMarked;
