/** What all sets of rules share: the state of a game, its turns and its history. Not an API. */
@NullMarked
package karst.wumpus.engine;

import org.jspecify.annotations.NullMarked;
