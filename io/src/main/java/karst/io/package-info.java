/** Reads text files, writes files whole, and says in one line why something failed. */
@NullMarked
package karst.io;

import org.jspecify.annotations.NullMarked;
