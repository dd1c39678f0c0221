/**
 * The directions and the log of edits that mazes, generators and searches share. Not exported: they are no part of the
 * API.
 */
@NullMarked
package karst.grid;

import org.jspecify.annotations.NullMarked;
