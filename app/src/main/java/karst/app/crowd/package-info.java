/** {@code karst crowd}: collision-free paths for many agents. */
@NullMarked
package karst.app.crowd;

import org.jspecify.annotations.NullMarked;
