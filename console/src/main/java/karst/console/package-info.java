/** What commands print: tables as text, JSON or CSV, a progress bar, and spelling suggestions. */
@NullMarked
package karst.console;

import org.jspecify.annotations.NullMarked;
