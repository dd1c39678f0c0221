/**
 * What Karst adds to GridWorld: mazes, critters that jump and track, games and experiments.
 *
 * <p>Grids, worlds and actors are not thread-safe: use each world from one thread at a time, as its window does.
 * {@link karst.actors.GameKit}, {@link karst.actors.Experiment} and {@link karst.actors.Chance} may be called on any
 * thread, and each call takes constant time unless it says otherwise.
 */
@NullMarked
package karst.actors;

import org.jspecify.annotations.NullMarked;
