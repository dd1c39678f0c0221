/**
 * Runs a Wumpus agent, which is Karst's own, a user's Java class or a process, within limits of time, output and
 * memory.
 */
@NullMarked
package karst.classroom.agent;

import org.jspecify.annotations.NullMarked;
