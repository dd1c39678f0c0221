/**
 * The storage behind Karst's own grids. Not an API.
 *
 * <p>This is the module's lowest package, and names no other. GridWorld's classes can gain no member, so {@code
 * AbstractGrid} and {@code Actor} extend classes here that pass on none, and the packages above reach a grid's storage
 * through {@link karst.actors.store.GridInternals}.
 */
@NullMarked
package karst.actors.store;

import org.jspecify.annotations.NullMarked;
