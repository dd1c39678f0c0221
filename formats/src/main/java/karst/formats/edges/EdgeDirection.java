package karst.formats.edges;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The way in which an edge runs, and the table of the headings and values that say so. */
enum EdgeDirection {
    FORWARD(
            "directed oneway unidirectional forward ft -> --> => →",
            "yes y true t 1 1.0 x ja oui si да wahr vrai" + " verdadero verdadeiro vero waar истина"),
    BACKWARD("reverse backward tf <- <-- ←", "-1 -1.0"),
    BOTH(
            "undirected mutual twoway bidirectional both bothways -- - <-> <--> ↔",
            "no n false f 0 0.0 nein non нет falsch" + " faux falso onwaar ложь");

    private static final Pattern ONE_WAY_HEADING = Pattern.compile(
            "(?:is)?(?:oneway(?:flag|only|road|street)?|directed)|einbahn\\p{L}*|gerichtet|sensunique|sentidounico");
    private static final Pattern TWO_WAY_HEADING =
            Pattern.compile("(?:is)?(?:twoway|undirected|bidirectional|bothways)");
    private static final Set<String> KIND_HEADINGS = Set.of("type", "edgetype", "direction", "dir");

    /** Values that mean nothing but a direction. "Forward" and "both" could be a move or a label. */
    private static final Pattern UNMISTAKABLE =
            Pattern.compile("(?:un)?directed|(?:one|two)way|(?:uni|bi)directional|<?--?>|[→↔]");

    private static final Pattern GAP = Pattern.compile("(?<=\\p{L})[-_ ](?=\\p{L})");
    private static final Map<String, EdgeDirection> BY_WORD = new HashMap<>();
    private static final Map<String, EdgeDirection> BY_ANSWER = new HashMap<>();

    static {
        for (EdgeDirection direction : values()) {
            List.of(direction.words.split(" ")).forEach(word -> BY_WORD.put(word, direction));
            List.of(direction.answers.split(" ")).forEach(answer -> BY_ANSWER.put(answer, direction));
        }
    }

    private final String words;

    /** To the question whether an edge runs one way, in the languages in which spreadsheets save it. */
    private final String answers;

    EdgeDirection(String words, String answers) {
        this.words = words;
        this.answers = answers;
    }

    /** Tells whether a column says which edges run one way, by its heading or by its values. */
    static boolean isColumn(ColumnName heading, List<String> values) {
        if (ONE_WAY_HEADING.matcher(heading.joined()).matches()
                || TWO_WAY_HEADING.matcher(heading.joined()).matches()) {
            return true;
        }
        List<String> plain =
                values.stream().distinct().map(EdgeDirection::plain).toList();
        boolean allKnown = !plain.isEmpty() && plain.stream().allMatch(BY_WORD::containsKey);
        boolean anyUnmistakable = plain.stream().anyMatch(UNMISTAKABLE.asMatchPredicate());
        return KIND_HEADINGS.contains(heading.joined())
                ? anyUnmistakable || (allKnown && plain.contains("both"))
                : anyUnmistakable && allKnown;
    }

    /** Tells whether a field is a line or an arrow, as between the names in {@code A -> B}. */
    static boolean isArrow(String field) {
        return BY_WORD.containsKey(field) && field.chars().noneMatch(Character::isLetter);
    }

    /** Returns what a value means under a heading, if it is known. */
    static Optional<EdgeDirection> of(String value, ColumnName heading) {
        EdgeDirection answer = BY_ANSWER.get(plain(value));
        if (answer == null) {
            return Optional.ofNullable(BY_WORD.get(plain(value)));
        }
        if (!TWO_WAY_HEADING.matcher(heading.joined()).matches()) {
            return Optional.of(answer);
        }
        return answer == BACKWARD ? Optional.empty() : Optional.of(answer == BOTH ? FORWARD : BOTH);
    }

    private static String plain(String value) {
        return GAP.matcher(value.toLowerCase(Locale.ROOT)).replaceAll("");
    }
}
