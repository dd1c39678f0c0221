/** Scores an agent over many seeded games of Hunt the Wumpus. */
@NullMarked
package karst.classroom.arena;

import org.jspecify.annotations.NullMarked;
