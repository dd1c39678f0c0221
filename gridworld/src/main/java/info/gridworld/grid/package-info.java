/** Locations, and grids that hold one occupant in each. */
@NullMarked
package info.gridworld.grid;

import org.jspecify.annotations.NullMarked;
