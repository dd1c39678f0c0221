/** The {@code karst} command. */
@NullMarked
package karst.app;

import org.jspecify.annotations.NullMarked;
