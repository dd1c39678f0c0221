/** Shortest routes between the cells of a maze. Start at {@link karst.path.PathFinder}. */
@NullMarked
package karst.path;

import org.jspecify.annotations.NullMarked;
