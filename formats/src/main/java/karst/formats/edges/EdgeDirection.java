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
            "directed oneway one 1way uni unidirectional forward forwards fwd ft -> --> => →",
            "yes y true t 1 1.0 x ja oui si да wahr vrai" + " verdadero verdadeiro vero waar истина"),
    BACKWARD("reverse backward backwards bwd tf <- <-- ←", "-1 -1.0"),
    BOTH(
            "undirected mutual twoway two 2way bi bidirectional both bothways -- - <-> <--> ↔",
            "no n false f 0 0.0 nein non нет falsch" + " faux falso onwaar ложь");

    private static final Pattern ONE_WAY_HEADING =
            Pattern.compile("(?:is)?(?:oneway(?:flag|only|road|street)?|directed|(?:uni)?directional)"
                    + "|einbahn\\p{L}*|gerichtet|sensunique|sentidounico");
    private static final Pattern TWO_WAY_HEADING =
            Pattern.compile("(?:is)?(?:twoway|undirected|bidirectional|bothways)");
    private static final Set<String> KIND_HEADINGS = Set.of("type", "edgetype");
    private static final Pattern DIRECTION_WORD =
            Pattern.compile("dir|direction(?:ality)?|ways|(?:fahrt)?richtung|sens|sentido");

    /** Values that each source gives a meaning of its own: 2 may be backward or two-way, and so may B. */
    private static final Pattern CODE = Pattern.compile("-?[0-3](?:\\.0)?|[bft]|yes|no|true|false");

    /** Values that mean nothing but a direction. "Forward" and "both" could be a move or a label. */
    private static final Pattern UNMISTAKABLE =
            Pattern.compile("(?:un)?directed|(?:one|two|1|2)way|(?:uni|bi)directional|<?--?>|[→↔]");

    private static final Pattern GAP = Pattern.compile("(?<=[\\p{L}12])[-_ ](?=\\p{L})");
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
        boolean allKnown = !plain.isEmpty()
                && plain.stream().allMatch(value -> word(value, plain).isPresent());
        boolean anyUnmistakable = plain.stream().anyMatch(UNMISTAKABLE.asMatchPredicate());
        if (heading.has(DIRECTION_WORD)) {
            return anyUnmistakable || allKnown;
        }
        return KIND_HEADINGS.contains(heading.joined())
                ? anyUnmistakable || (allKnown && plain.contains("both"))
                : anyUnmistakable && allKnown;
    }

    /** Tells whether a column is headed as a direction, and has codes or words that only its author can explain. */
    static boolean mayBeColumn(ColumnName heading, List<String> values) {
        List<String> plain = values.stream().map(EdgeDirection::plain).toList();
        return heading.has(DIRECTION_WORD)
                && !plain.isEmpty()
                && (plain.contains("both") || plain.stream().allMatch(CODE.asMatchPredicate()));
    }

    /** Tells whether a field is a line or an arrow, as between the names in {@code A -> B}. */
    static boolean isArrow(String field) {
        return BY_WORD.containsKey(field) && field.chars().noneMatch(Character::isLetter);
    }

    /** Returns what a value means under a heading and among the column's other values, if it is known. */
    static Optional<EdgeDirection> of(String value, ColumnName heading, List<String> values) {
        EdgeDirection answer = BY_ANSWER.get(plain(value));
        if (answer == null) {
            return word(plain(value), values.stream().map(EdgeDirection::plain).toList());
        }
        if (!TWO_WAY_HEADING.matcher(heading.joined()).matches()) {
            return Optional.of(answer);
        }
        return answer == BACKWARD ? Optional.empty() : Optional.of(answer == BOTH ? FORWARD : BOTH);
    }

    /** B is "both" beside the FT and TF of GIS data, and 2 is "two-way" beside nothing but 1. */
    private static Optional<EdgeDirection> word(String value, List<String> values) {
        boolean both = value.equals("b")
                ? values.contains("ft") || values.contains("tf")
                : value.equals("2") && Set.of("1", "2").containsAll(values);
        return Optional.ofNullable(both ? BOTH : BY_WORD.get(value));
    }

    private static String plain(String value) {
        return GAP.matcher(value.toLowerCase(Locale.ROOT)).replaceAll("");
    }
}
