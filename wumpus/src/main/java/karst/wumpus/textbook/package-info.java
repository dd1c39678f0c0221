/** The wumpus world of Russell and Norvig's Artificial Intelligence: A Modern Approach. Not an API. */
@NullMarked
package karst.wumpus.textbook;

import org.jspecify.annotations.NullMarked;
