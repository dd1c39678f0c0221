/**
 * The window's geometry and timing: where rooms lie, what moves when, and what the camera frames. It paints nothing.
 */
@NullMarked
package karst.wumpus.desktop.animation;

import org.jspecify.annotations.NullMarked;
