/** {@code karst edit}, which opens the map editor. */
@NullMarked
package karst.app.edit;

import org.jspecify.annotations.NullMarked;
