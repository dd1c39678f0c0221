/**
 * A grid with a message, which a window can show. The grid and the message may be set on any thread; all else belongs
 * to one thread at a time.
 */
@NullMarked
package info.gridworld.world;

import org.jspecify.annotations.NullMarked;
