/** {@code karst path}: routes, flow fields and lines of sight on a map. */
@NullMarked
package karst.app.path;

import org.jspecify.annotations.NullMarked;
