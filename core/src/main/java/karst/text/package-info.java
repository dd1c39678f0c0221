/** Words and numbers for people, and the refusal of bad input. It is for Karst's modules, and no part of the API. */
@NullMarked
package karst.text;

import org.jspecify.annotations.NullMarked;
