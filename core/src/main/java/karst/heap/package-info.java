/** The priority queues that the searches share. Not exported: they are no part of the API. */
@NullMarked
package karst.heap;

import org.jspecify.annotations.NullMarked;
