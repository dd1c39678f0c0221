/** Straight lines at any angle: line of sight, and path smoothing. */
@NullMarked
package karst.path.line;

import org.jspecify.annotations.NullMarked;
