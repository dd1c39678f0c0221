/**
 * Queries on any {@code Grid}: placement, population, areas, text and wall corners. Each takes a fast path where the
 * grid shares its storage. Not an API.
 */
@NullMarked
package karst.actors.cells;

import org.jspecify.annotations.NullMarked;
