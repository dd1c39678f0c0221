package karst.formats.edges;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A column's heading as plain words, and the table of conventions that says what they mean.
 *
 * @param words in lower case and without accents or a unit: "FromNode_1 (id)" has "from", "node" and "1"
 */
record ColumnName(List<String> words) {

    /** How surely a heading names the weight, the surest first. */
    enum WeightRank {
        /** Just "weight". */
        WEIGHT,
        /** Just one of its synonyms. */
        SYNONYM,
        /** It has a word for a measure, as "travel_time" does. */
        MEASURE,
        UNKNOWN,
        /** It names an id, a label, a date or a coordinate. */
        NEVER
    }

    /** How surely two headings name the ends of an edge, the surest first. */
    enum EndsRank {
        /** Just the two words of a usual pair: "from" and "to". */
        USUAL,
        /** Just a word each of two usual pairs: "source" and "to". */
        MIXED,
        /** A usual pair with the same other words: "from_id" and "to_id". */
        QUALIFIED,
        /** Another pair, which could as well be vertices or other data: "start" and "end", "city1" and "city2". */
        POSSIBLE,
        /** Usual words among others that differ: "from" and "to_town". */
        LOOSE,
        NONE
    }

    private record Pair(String from, String to) {}

    private static final List<Pair> USUAL_ENDS = pairs("from/to source/target src/dst src/dest source/destination"
            + " origin/destination origin/dest node1/node2 vertex1/vertex2");
    private static final List<Pair> POSSIBLE_ENDS = pairs("u/v 1/2 a/b i/j start/end start/finish start/stop begin/end"
            + " tail/head parent/child subject/object"
            + " von/nach start/ziel de/a de/vers depart/arrivee origen/destino origem/destino"
            + " desde/hasta da/a van/naar откуда/куда");

    private static final Set<String> SYNONYMS = Set.of("cost", "distance", "length", "km", "miles");
    private static final Pattern MEASURE = Pattern.compile("weights?|w|wt|costs?|distance|dist|length|len|km|mi|miles"
            + "|(?:kilo)?met(?:er|re)s|time|duration|minutes|mins?|seconds|secs?|hours|price|fare");
    private static final Pattern LABEL = Pattern.compile("\\w*(?<!pa)ids?|key|label|name|index|idx|no|nr|num|number"
            + "|code|ref|type|kind|class|category|group|colou?r|note|comment|description|unnamed"
            + "|edge|link|segment|line|route|road|street|highway|trail"
            + "|year|date|timestamp|direction|sign|lanes|(?:max)?speed|limit");
    private static final Pattern AXIS =
            Pattern.compile("[xy][ab]?|[ab][xy]|lat|latitude|lon|lng|long|longitude|(?:east|north)(?:ing)?|row|col");

    /** These are coordinates only in fours, as in r1,c1,r2,c2. */
    private static final Pattern POSSIBLE_AXIS = Pattern.compile("[rcz]|column|(?:[sefgt]|from|to|start|end)[xy]");

    private static final Pattern LABEL_PREFIX = Pattern.compile("id(?!le|eal)\\w*|cod|code|codigo|codice|is|has");
    private static final Pattern LIMIT = Pattern.compile("max|maximum|limit|allowed|permitted");
    private static final Pattern AMOUNT = Pattern.compile("values?|val|amount|count|score|tolls?|fee|penalty|delay");
    private static final Pattern WAY = Pattern.compile("forwards?|fwd|backwards?|back|bwd|reverse|rev");
    private static final Pattern DATE = Pattern.compile("year|date|timestamp");

    private static final Pattern WORD =
            Pattern.compile("\\p{Lu}++(?!\\p{Ll})|\\p{Lu}?[\\p{L}&&\\P{Lu}]++|\\p{L}|\\d++");
    private static final Pattern UNIT_OR_ACCENT = Pattern.compile("(?s)(?<=.)[(\\[].*|\\p{M}");
    private static final int LONGEST = 200;

    static ColumnName of(String heading) {
        String start = heading.substring(0, Math.min(heading.length(), LONGEST));
        String plain = UNIT_OR_ACCENT
                .matcher(Normalizer.normalize(start, Normalizer.Form.NFD))
                .replaceAll("");
        return new ColumnName(WORD.matcher(plain)
                .results()
                .map(MatchResult::group)
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList());
    }

    /** Returns the words without anything between them, so that "One-way" and "oneway" are the same. */
    String joined() {
        return String.join("", words);
    }

    WeightRank asWeight() {
        if (joined().equals("weight")) {
            return WeightRank.WEIGHT;
        }
        if (SYNONYMS.contains(joined())) {
            return WeightRank.SYNONYM;
        }
        if (isLabel()) {
            return WeightRank.NEVER;
        }
        if (has(MEASURE) && has(LIMIT)) {
            return WeightRank.UNKNOWN;
        }
        return has(MEASURE) ? WeightRank.MEASURE : has(AXIS) ? WeightRank.NEVER : WeightRank.UNKNOWN;
    }

    boolean isWeight() {
        return asWeight().compareTo(WeightRank.MEASURE) <= 0;
    }

    /** Tells whether this names a quantity, so that 0 and 1 under it are no flag or row number. */
    boolean isAmount() {
        return has(AMOUNT);
    }

    /** Tells whether this is another column's measure for the way back, as "reverse_cost" is for "cost". */
    boolean isReverseOf(ColumnName other) {
        return (isBackward()
                        && !other.isBackward()
                        && other.isWeight()
                        && measure().equals(other.measure()))
                || (joined().equals("rcost") && other.joined().equals("cost"));
    }

    private boolean isBackward() {
        return words.stream().anyMatch(word -> WAY.matcher(word).matches() && !word.startsWith("f"));
    }

    private List<String> measure() {
        return words.stream().filter(WAY.asMatchPredicate().negate()).toList();
    }

    /** Goes by the last word that is no number, as in "route id" but not "route length"; or by the first: "id ruta". */
    boolean isLabel() {
        if (!words.isEmpty() && LABEL_PREFIX.matcher(words.get(0)).matches()) {
            return true;
        }
        return words.stream()
                .filter(word -> !Character.isDigit(word.charAt(0)))
                .reduce((earlier, later) -> later)
                .filter(LABEL.asMatchPredicate())
                .isPresent();
    }

    /** Returns the word that makes this a coordinate, such as "x" or "lat"; or nothing. */
    String axis() {
        return words.stream().filter(AXIS.asMatchPredicate()).findFirst().orElse("");
    }

    boolean mayBeACoordinate() {
        return has(AXIS) || has(POSSIBLE_AXIS);
    }

    /** Tells whether this could name vertices, which "start_time" and "from_x" could not. */
    boolean mayBeAnEnd() {
        return !has(AXIS) && !has(MEASURE) && !has(DATE);
    }

    /** Ranks this as where an edge begins, with another as where it ends. */
    EndsRank asEndsWith(ColumnName other) {
        boolean loose = USUAL_ENDS.stream().anyMatch(pair -> mentions(pair.from()))
                && USUAL_ENDS.stream().anyMatch(pair -> other.mentions(pair.to()));
        if (loose && USUAL_ENDS.contains(new Pair(joined(), other.joined()))) {
            return EndsRank.USUAL;
        }
        if (loose
                && USUAL_ENDS.stream().map(Pair::from).anyMatch(joined()::equals)
                && USUAL_ENDS.stream().map(Pair::to).anyMatch(other.joined()::equals)) {
            return EndsRank.MIXED;
        }
        if (USUAL_ENDS.stream().anyMatch(pair -> differsOnlyIn(pair, other))) {
            return EndsRank.QUALIFIED;
        }
        if (POSSIBLE_ENDS.stream().anyMatch(pair -> differsOnlyIn(pair, other))) {
            return EndsRank.POSSIBLE;
        }
        return loose ? EndsRank.LOOSE : EndsRank.NONE;
    }

    private boolean differsOnlyIn(Pair pair, ColumnName other) {
        int at = words.lastIndexOf(pair.from());
        if (at < 0) {
            // Headings such as FROMNODE have no break between their words.
            return pair.from().length() > 2
                    && joined().startsWith(pair.from())
                    && other.joined()
                            .equals(pair.to() + joined().substring(pair.from().length()));
        }
        List<String> swapped = new ArrayList<>(words);
        swapped.set(at, pair.to());
        return swapped.equals(other.words()) && !joined().equals("1");
    }

    private boolean mentions(String word) {
        return words.contains(word) || joined().equals(word);
    }

    boolean has(Pattern word) {
        return words.stream().anyMatch(word.asMatchPredicate());
    }

    private static List<Pair> pairs(String list) {
        return Stream.of(list.split(" "))
                .map(pair -> new Pair(pair.substring(0, pair.indexOf('/')), pair.substring(pair.indexOf('/') + 1)))
                .toList();
    }
}
