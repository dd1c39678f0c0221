/** Flow fields, to chase and to flee. */
@NullMarked
package karst.path.field;

import org.jspecify.annotations.NullMarked;
