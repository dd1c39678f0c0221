package karst.formats.edges;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import karst.formats.csv.CsvNumbers;

/** The kinds of cell in an adjacency matrix. */
enum MatrixCell {
    BLANK,
    ZERO,
    /** Says that no edge leads there. */
    INFINITE,
    /** Says that there is no value, as a dash does. */
    PLACEHOLDER,
    NUMBER,
    TEXT;

    private static final Set<String> INFINITIES = Set.of("inf", "+inf", "infinity", "∞", "-1", "-1.0");
    private static final Set<String> DASHES = Set.of("--", "---", "–", "—", "x", ".");
    private static final Pattern ZEROS = Pattern.compile("-?0++(?:[.,]0*+)?(?:[eE][-+]?0++)?");

    static MatrixCell of(String field) {
        if (field.isEmpty()) {
            return BLANK;
        }
        if (field.equals("0") || (field.charAt(0) <= '0' && ZEROS.matcher(field).matches())) {
            return ZERO;
        }
        String plain = field.toLowerCase(Locale.ROOT);
        if (INFINITIES.contains(plain)) {
            return INFINITE;
        }
        if (DASHES.contains(plain) || EdgeRows.isMissing(field)) {
            return PLACEHOLDER;
        }
        return CsvNumbers.isNumber(field) ? NUMBER : TEXT;
    }

    /** Tells whether the cell is surely meant as an edge, be its weight mistyped. */
    boolean isEdge() {
        return this == NUMBER || this == TEXT;
    }
}
