/** Gregory Yob's game of 1973, and its caves. Not an API. */
@NullMarked
package karst.wumpus.classic;

import org.jspecify.annotations.NullMarked;
