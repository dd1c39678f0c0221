/** Agents as players: the interface behind which one plays, and the limits that hold wherever it does. */
@NullMarked
package karst.wumpus.ui.pilot;

import org.jspecify.annotations.NullMarked;
