/** {@code karst arena}: agents of every kind, and many games to score them by. */
@NullMarked
package karst.app.arena;

import org.jspecify.annotations.NullMarked;
