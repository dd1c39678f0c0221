/** The main class that the Hunt the Wumpus course names. */
@NullMarked
package karst.app.window;

import org.jspecify.annotations.NullMarked;
