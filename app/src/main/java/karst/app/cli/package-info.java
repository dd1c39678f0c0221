/** What every command shares: options, output in each format, files, and failing in one line. */
@NullMarked
package karst.app.cli;

import org.jspecify.annotations.NullMarked;
