/** Subgoal graphs with hub labels or landmarks: the engine for plain ground once it is prepared. */
@NullMarked
package karst.path.subgoal;

import org.jspecify.annotations.NullMarked;
