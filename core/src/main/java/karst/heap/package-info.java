/** The priority queue that the searches share. Not exported: it is no part of the API. */
@NullMarked
package karst.heap;

import org.jspecify.annotations.NullMarked;
