/** The benchmarks of shortest paths on grids. A library does a task on a map, and each report is a table of those. */
@NullMarked
package karst.bench.paths;

import org.jspecify.annotations.NullMarked;
