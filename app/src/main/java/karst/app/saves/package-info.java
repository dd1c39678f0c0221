/** Saved games: their file format, and keeping them as they are played. */
@NullMarked
package karst.app.saves;

import org.jspecify.annotations.NullMarked;
