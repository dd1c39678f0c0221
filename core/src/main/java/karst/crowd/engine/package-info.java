/** One collision-free tick for many agents, which both a crowd and a plan are made of. */
@NullMarked
package karst.crowd.engine;

import org.jspecify.annotations.NullMarked;
