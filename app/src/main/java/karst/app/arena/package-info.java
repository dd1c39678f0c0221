/** {@code karst arena}, and the options that choose an agent. */
@NullMarked
package karst.app.arena;

import org.jspecify.annotations.NullMarked;
