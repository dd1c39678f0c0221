/**
 * Reads and writes maps, and reads scenarios and edge lists. Text is taken as people save it: UTF-8, UTF-16 or
 * Windows-1252, with any line ends. A file may have up to 1 GiB.
 */
@NullMarked
package karst.formats;

import org.jspecify.annotations.NullMarked;
