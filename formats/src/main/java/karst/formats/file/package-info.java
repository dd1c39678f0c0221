/** What every format shares: opening a file, reading its lines, the limits on its size, and refusing it. */
@NullMarked
package karst.formats.file;

import org.jspecify.annotations.NullMarked;
