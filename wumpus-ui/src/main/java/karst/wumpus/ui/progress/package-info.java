/** What a player has achieved: stars, the daily packs, streaks and statistics. */
@NullMarked
package karst.wumpus.ui.progress;

import org.jspecify.annotations.NullMarked;
