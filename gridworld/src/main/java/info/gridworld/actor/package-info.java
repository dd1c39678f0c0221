/** Actors, which know their place in a grid and act once in every step. */
@NullMarked
package info.gridworld.actor;

import org.jspecify.annotations.NullMarked;
