/** The Swing front end: its game loop, frame, menus and bars; and replays of it as pictures. */
@NullMarked
package karst.wumpus.desktop.window;

import org.jspecify.annotations.NullMarked;
