/** What full-screen terminal programs share: opening and restoring the terminal, its keys, and setting styled text. */
@NullMarked
package karst.console.screen;

import org.jspecify.annotations.NullMarked;
