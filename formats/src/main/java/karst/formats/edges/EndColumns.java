package karst.formats.edges;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import karst.formats.edges.ColumnName.EndsRank;

/**
 * The two columns that hold the ends of the edges.
 *
 * @param from the column of the first vertex
 * @param to the column of the second
 * @param rank how surely their headings say so
 */
record EndColumns(int from, int to, EndsRank rank) {
    /** Every pair of columns is compared, so only so many are. */
    private static final int COLUMNS_TO_SEARCH = 100;

    /** Returns the pair whose headings say it most surely; of several such, the first. */
    static Optional<EndColumns> named(List<String> headings) {
        List<ColumnName> names =
                headings.stream().limit(COLUMNS_TO_SEARCH).map(ColumnName::of).toList();
        int[] candidates = IntStream.range(0, names.size())
                .filter(column -> names.get(column).mayBeAnEnd())
                .toArray();
        EndColumns best = new EndColumns(0, 0, EndsRank.NONE);
        for (int from : candidates) {
            for (int to : candidates) {
                EndsRank rank = from == to ? EndsRank.NONE : names.get(from).asEndsWith(names.get(to));
                if (rank.compareTo(best.rank()) < 0) {
                    best = new EndColumns(from, to, rank);
                }
            }
        }
        return best.rank() == EndsRank.NONE ? Optional.empty() : Optional.of(best);
    }

    /** Tells whether the headings are just the usual words, which leave no doubt. */
    boolean areUsual() {
        return rank.compareTo(EndsRank.MIXED) <= 0;
    }
}
