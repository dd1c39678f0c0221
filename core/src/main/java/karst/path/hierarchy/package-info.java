/**
 * A customizable contraction hierarchy: the engine for terrain, hexes, links and wrap-around once they are prepared.
 */
@NullMarked
package karst.path.hierarchy;

import org.jspecify.annotations.NullMarked;
