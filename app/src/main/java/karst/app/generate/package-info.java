/** {@code karst generate}: mazes, caves and dungeons. */
@NullMarked
package karst.app.generate;

import org.jspecify.annotations.NullMarked;
