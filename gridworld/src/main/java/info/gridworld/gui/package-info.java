/**
 * Ways for a program to draw its own occupants. A display is called on its world's thread, for each occupant in view at
 * each repaint, so it should be quick.
 */
@NullMarked
package info.gridworld.gui;

import org.jspecify.annotations.NullMarked;
