/** The benchmarks of crowds: whole plans beside published solvers, and the ticks of a game. */
@NullMarked
package karst.bench.crowds;

import org.jspecify.annotations.NullMarked;
