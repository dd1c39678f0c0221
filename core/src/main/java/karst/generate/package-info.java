/** Mazes made by chance, and the seeded source of that chance. */
@NullMarked
package karst.generate;

import org.jspecify.annotations.NullMarked;
