/**
 * Many units that never collide: a {@link karst.crowd.Crowd} for a game, and a {@link karst.crowd.Planner} for a study.
 */
@NullMarked
package karst.crowd;

import org.jspecify.annotations.NullMarked;
