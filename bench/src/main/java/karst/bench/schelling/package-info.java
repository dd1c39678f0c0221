/** Schelling's segregation, in Karst and in MASON. */
@NullMarked
package karst.bench.schelling;

import org.jspecify.annotations.NullMarked;
