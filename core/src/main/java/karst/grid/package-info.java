/** The directions that generators and searches share. Not exported: they are no part of the API. */
@NullMarked
package karst.grid;

import org.jspecify.annotations.NullMarked;
