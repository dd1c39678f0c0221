/**
 * Locations, and grids that hold an occupant in each. A location is immutable; a grid may be read on many threads while
 * nobody writes. Getting, putting and removing take constant time.
 */
@NullMarked
package info.gridworld.grid;

import org.jspecify.annotations.NullMarked;
