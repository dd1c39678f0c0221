/** The limit on the memory that searches take. */
@NullMarked
package karst.memory;

import org.jspecify.annotations.NullMarked;
