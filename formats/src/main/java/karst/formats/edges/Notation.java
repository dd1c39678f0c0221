package karst.formats.edges;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The punctuation around the fields of an edge list's lines, and how to take it off so that a table remains. */
enum Notation {
    /** As programs print lists and matrices: {@code ('A', 'B', 5),} or {@code [[0 1 0]}. */
    BRACKETS(Syntax.OPENING + "(?:'[^']*+'|\"[^\"]*+\"|[^\\[\\](){}:])++" + Syntax.CLOSING) {
        @Override
        String toRow(String line) {
            return Syntax.PYTHON_STRING
                    .matcher(Syntax.OUTER_BRACKETS.matcher(line).replaceAll(""))
                    .replaceAll("\"$1\"");
        }
    },

    /** As people type edges: {@code A->B}, {@code A-B: 5} or {@code a b;}. */
    TYPED(Syntax.TYPED_EDGE.pattern()) {
        @Override
        String toRow(String line) {
            Matcher edge = Syntax.TYPED_EDGE.matcher(line);
            return edge.matches() ? edge.replaceFirst("${from} ${arrow}${dash} ${to} \"${weight}\"") : line;
        }
    },

    /** A vertex and its neighbours, such as {@code A: B, C}. It is told apart only to be refused. */
    ADJACENCY_LIST("\\h*+[^\\s,;:|\"]+?\\h*+(?::(?!\\H)|->(?=.*,))\\h*+(?:[^\\s,:>]++(?:,\\h*+|\\h++|$))*+"),

    PLAIN(".*");

    private static final int LINES_TO_SAMPLE = 20;
    private static final int LONGEST_SAMPLE = 2_000;

    private static final class Syntax {
        static final String OPENING = "^\\h*+(?:\\w++\\h*+=\\h*+)?(?:[\\w.]++(?=\\())?[\\[({][\\[({\\h]*+";
        static final String CLOSING = "(?<![\\])}])[\\])}]++[,;.\\h]*+$";
        static final Pattern OUTER_BRACKETS = Pattern.compile(OPENING + "|" + CLOSING);
        static final Pattern PYTHON_STRING = Pattern.compile("(?<![^\\h,])'([^'\"]*+)'(?![^\\h,])");

        /** A name has a hyphen only before a letter or digit, so it stops short of an arrow. */
        static final String NAME = "(?:\"[^\"]*+\"|(?:[^\\s,;:|\"<>=→←↔-]|-(?=[\\p{L}\\p{N}]))++)";

        /** A bare hyphen may be part of a name, and a bare space needs no rewriting, so each needs more evidence. */
        static final String DASHED = "(?=(?U:\\w++-\\w++)\\h*+(?::\\h|;?$)|\\p{L}++-\\p{L}++(?: |;?$)|\\d++-\\d++ )";

        static final Pattern TYPED_EDGE = Pattern.compile("\\h*+(?<from>" + DASHED + "[^-]++|" + NAME + ")"
                + "(?:\\h*+(?<arrow><?--?>|<--?|--|=>|[→←↔])\\h*+|(?<dash>-|\\h-\\h)| ++(?=.*(?::\\h|;$)))"
                + "(?<to>" + NAME + ")"
                + "(?:(?:\\h*+[:=]|(?<=\\p{L}\\d{0,9}),|\\h)\\h*+(?<weight>-?\\d[\\d.,]*+))?\\h*+;?\\h*+");
    }

    private final Pattern line;

    Notation(String line) {
        this.line = Pattern.compile(line);
    }

    /** Returns the notation of most of a file's first lines. */
    static Notation of(String head) {
        List<String> sample = head.lines()
                .map(String::strip)
                .filter(line -> line.chars().anyMatch(Character::isLetterOrDigit))
                .filter(line -> !line.startsWith("#") && !line.startsWith("%"))
                .limit(LINES_TO_SAMPLE)
                .toList();
        for (Notation notation : values()) {
            if (2 * sample.stream().filter(notation::fits).count() > sample.size()) {
                return notation;
            }
        }
        return PLAIN;
    }

    private boolean fits(String text) {
        return text.length() <= LONGEST_SAMPLE && line.matcher(text).matches();
    }

    /** Returns a line as a row of a table. */
    String toRow(String line) {
        return line;
    }
}
