/** The standard rules and the descent, with the reasoning that proves their caves fair. Not an API. */
@NullMarked
package karst.wumpus.standard;

import org.jspecify.annotations.NullMarked;
