/** Keeps games and statistics in the browser's storage, which all tabs share. */
@NullMarked
package karst.wumpus.web.storage;

import org.jspecify.annotations.NullMarked;
