/** The thread on which a window or a terminal steps a world, and the notices of what goes wrong there. */
@NullMarked
package karst.actors.stepping;

import org.jspecify.annotations.NullMarked;
