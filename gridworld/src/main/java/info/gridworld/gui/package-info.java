/** How an occupant is drawn, for a program that wants more than a picture named after its class. */
@NullMarked
package info.gridworld.gui;

import org.jspecify.annotations.NullMarked;
