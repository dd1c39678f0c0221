/** The game as text for programs: commands in, lines of JSON out. Players, agents and saved games all use it. */
@NullMarked
package karst.wumpus.ui.protocol;

import org.jspecify.annotations.NullMarked;
