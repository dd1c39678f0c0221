/**
 * Reads and writes maps, and reads scenarios and edge lists. The encoding of a text file is detected, and its lines may
 * end in any way. A file may have up to 1 GiB.
 */
@NullMarked
package karst.formats;

import org.jspecify.annotations.NullMarked;
