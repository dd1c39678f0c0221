/** The controller that every front end drives: inputs in, view states out. */
@NullMarked
package karst.wumpus.ui.controller;

import org.jspecify.annotations.NullMarked;
