/** The game as text for programs: commands in, lines of JSON out. Players, agents and saved games all use it. */
@NullMarked
package karst.app.protocol;

import org.jspecify.annotations.NullMarked;
