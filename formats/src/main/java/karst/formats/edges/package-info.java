/** Graphs as lists of edges, in CSV or in the DIMACS format. */
@NullMarked
package karst.formats.edges;

import org.jspecify.annotations.NullMarked;
