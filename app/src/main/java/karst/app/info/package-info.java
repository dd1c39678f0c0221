/** {@code karst info}: the statistics of a map. */
@NullMarked
package karst.app.info;

import org.jspecify.annotations.NullMarked;
