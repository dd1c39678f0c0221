package karst.formats.edges;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import karst.formats.csv.CsvTable;
import karst.formats.file.InvalidFileException;

/**
 * What the comments above a table say of it, as SNAP, KONECT and Matrix Market write them.
 *
 * @param directed whether they say that every edge runs one way
 * @param headings the columns that the format has; empty if it is not known
 * @param hasSizes whether the format has a line of sizes above the edges
 */
record Preamble(boolean directed, List<String> headings, boolean hasSizes) {
    private static final Pattern SNAP_DIRECTED = Pattern.compile("directed(?: (?:multi)?graph\\b.*| network\\b.*)?");
    private static final Pattern KONECT = Pattern.compile("(?:a?sym|bip)\\h++[a-z]++");

    static Preamble of(CsvTable file) throws InvalidFileException {
        List<String> comments = file.comments().stream()
                .map(comment -> comment.toLowerCase(Locale.ROOT))
                .toList();
        String first = comments.isEmpty() ? "" : comments.get(0);
        if (first.startsWith("matrixmarket")) {
            if (!first.contains("coordinate") || first.contains("complex")) {
                throw file.error("of Matrix Market files, only those of coordinates and real numbers are read");
            }
            return new Preamble(first.contains("general"), List.of("from", "to", "weight"), true);
        }
        if (KONECT.matcher(first).matches()) {
            if (first.startsWith("bip")) {
                throw file.error("this graph is bipartite, and numbers both its sides from 1;"
                        + " give the sides different names, and remove the comment '% bip'");
            }
            return new Preamble(first.startsWith("asym"), List.of("from", "to", "weight", "timestamp"), false);
        }
        return new Preamble(comments.stream().anyMatch(SNAP_DIRECTED.asMatchPredicate()), List.of(), false);
    }
}
