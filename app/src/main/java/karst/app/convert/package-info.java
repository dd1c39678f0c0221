/** {@code karst convert}. */
@NullMarked
package karst.app.convert;

import org.jspecify.annotations.NullMarked;
