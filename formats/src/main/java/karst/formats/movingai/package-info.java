/** The maps and scenarios of the Moving AI pathfinding benchmarks. */
@NullMarked
package karst.formats.movingai;

import org.jspecify.annotations.NullMarked;
