/** Jump point search, over bit-parallel tiles: the engine for plain ground. */
@NullMarked
package karst.path.jps;

import org.jspecify.annotations.NullMarked;
