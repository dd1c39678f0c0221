/**
 * Subgoal graphs with hub labels, or contracted to a core with landmarks: the engine for plain ground once it is
 * prepared.
 */
@NullMarked
package karst.path.subgoal;

import org.jspecify.annotations.NullMarked;
