/** {@code karst convert}: a map, or a part of it, in another format. */
@NullMarked
package karst.app.convert;

import org.jspecify.annotations.NullMarked;
