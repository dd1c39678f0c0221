/** The game as lines of text, for people or for programs. */
@NullMarked
package karst.app.text;

import org.jspecify.annotations.NullMarked;
