/** The full-screen terminal front end. */
@NullMarked
package karst.wumpus.desktop.terminal;

import org.jspecify.annotations.NullMarked;
