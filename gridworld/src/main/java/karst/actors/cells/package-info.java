/** Questions about all the cells of any grid. Not an API. */
@NullMarked
package karst.actors.cells;

import org.jspecify.annotations.NullMarked;
