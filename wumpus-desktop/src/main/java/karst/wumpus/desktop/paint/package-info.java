/** Paints one animation frame with Java 2D, for the window or for a replay. */
@NullMarked
package karst.wumpus.desktop.paint;

import org.jspecify.annotations.NullMarked;
