/** The game on a full-screen terminal. */
@NullMarked
package karst.app.terminal;

import org.jspecify.annotations.NullMarked;
