/**
 * Readers of maps, scenarios and edge lists. Each takes text as people save it: UTF-8, UTF-16 or Windows-1252, with any
 * line ends, up to 1 GiB.
 */
@NullMarked
package karst.formats;

import org.jspecify.annotations.NullMarked;
