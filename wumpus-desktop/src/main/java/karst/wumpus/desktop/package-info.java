/** Starts a game in one of the desktop's front ends: the window, the terminal, plain lines or JSON. */
@NullMarked
package karst.wumpus.desktop;

import org.jspecify.annotations.NullMarked;
