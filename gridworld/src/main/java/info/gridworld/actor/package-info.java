/**
 * Actors, and the world in which they take turns. Nothing here is thread-safe. A step takes time for each actor, and
 * none for the empty cells of Karst's own grids.
 */
@NullMarked
package info.gridworld.actor;

import org.jspecify.annotations.NullMarked;
