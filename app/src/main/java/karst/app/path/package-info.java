/** {@code karst path}: shortest routes on a map. */
@NullMarked
package karst.app.path;

import org.jspecify.annotations.NullMarked;
