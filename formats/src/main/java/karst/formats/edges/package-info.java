/**
 * Graphs as tables of edges, adjacency matrices and DIMACS files.
 *
 * <p>{@code EdgeFormats} picks the reader. A table of edges is read in three steps: {@code HeaderFinder} parts the
 * header from the rows; {@code ColumnMapper} decides what each column means, by the conventions in {@code ColumnName};
 * and {@code CsvEdgeReader} applies that {@code ColumnMapping} to each row.
 */
@NullMarked
package karst.formats.edges;

import org.jspecify.annotations.NullMarked;
