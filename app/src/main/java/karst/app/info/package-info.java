/** {@code karst info}. */
@NullMarked
package karst.app.info;

import org.jspecify.annotations.NullMarked;
