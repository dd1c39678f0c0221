/** A world: a grid, a message, and a window to watch it in. */
@NullMarked
package info.gridworld.world;

import org.jspecify.annotations.NullMarked;
