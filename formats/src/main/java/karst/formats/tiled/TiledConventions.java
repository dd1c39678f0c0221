package karst.formats.tiled;

import static karst.formats.tiled.Passability.OPEN;
import static karst.formats.tiled.Passability.UNSAID;
import static karst.formats.tiled.Passability.WALL;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** The words by which games mark walls and costs in Tiled. {@code docs/tiled.md} shows this table. */
final class TiledConventions {
    private static final Set<String> WALL_WORDS = setOf("wall collision collide collider collidable solid obstacle"
            + " barrier block blocked blocker blocking impassable unwalkable");

    private static final Set<String> WALKABLE_WORDS = setOf("walkable passable traversable walk");

    /** As properties, they open a shape if true, and say nothing if false. */
    private static final Set<String> SENSOR_WORDS = setOf("trigger sensor");

    /** After a wall word, they say that the thing only goes with the walls. */
    private static final Set<String> OVERLAY_WORDS = setOf("trigger sensor decor decoration shadow walkable passable");

    /** Things that are often drawn among the walls, or given a hit box, and yet are walked through. */
    private static final Set<String> OPEN_WORDS = setOf("spawn spawnpoint start goal exit checkpoint waypoint portal"
            + " warp teleport player npc enemy enemies item coin pickup");

    /** A layer of this name may be all that is walked on, or in a platform game all that is solid. */
    private static final Set<String> FLOOR_WORDS = setOf("floor ground path road walkway corridor");

    /** They add nothing to the word before them, as in "spawn point". */
    private static final Set<String> FILLERS = setOf("point area zone position marker layer tile object");

    private static final Set<String> PREPOSITIONS = setOf("of for to from at by near above below over under behind");
    private static final Set<String> NEGATIONS = setOf("no non not");
    private static final Set<String> PREFIXES = setOf("is has can ge tile");
    private static final Set<String> MOVEMENT = setOf("move movement walk path terrain travel");
    private static final Pattern FALSE = Pattern.compile("(?i)false|no|none|off|0|0\\.0+");

    /** Splits {@code wall_top}, {@code WallTop} and {@code wall 2 top} alike. */
    private static final Pattern BETWEEN_WORDS = Pattern.compile("\\P{L}+|(?<=\\p{Ll})(?=\\p{Lu})");

    /** A longer name is prose, and says nothing. */
    private static final int LONGEST_NAME = 200;

    private TiledConventions() {}

    /**
     * Judges a name or a class. A wall word counts anywhere, as in "Collision Player", but not in "No collision" or
     * "Wall shadows". An open word counts only as the head of the phrase: in "north exit" and "exit to cave", but not
     * in "player house".
     */
    static Passability ofName(String name) {
        List<String> words = wordsOf(name);
        Passability said = UNSAID;
        boolean negated = false;
        for (String word : words) {
            if (has(WALL_WORDS, word)) {
                said = negated ? OPEN : WALL;
            } else if (negated && WALKABLE_WORDS.contains(word)) {
                said = WALL;
            } else if (said == WALL && !negated && has(OVERLAY_WORDS, word)) {
                said = OPEN;
            }
            negated = NEGATIONS.contains(word);
        }
        String head = words.stream()
                .takeWhile(word -> !PREPOSITIONS.contains(word))
                .filter(word -> word.length() > 1 && !has(FILLERS, word))
                .reduce("", (earlier, later) -> later);
        return said.or(has(OPEN_WORDS, head) || has(OVERLAY_WORDS, head) ? OPEN : UNSAID);
    }

    /** Tells whether a layer's name says that it may be what is walked on. */
    static boolean isFloor(String name) {
        return wordsOf(name).stream().anyMatch(word -> has(FLOOR_WORDS, word) || WALKABLE_WORDS.contains(word));
    }

    /** Judges a property. One with no value is true, since libGDX games often test only that it is there. */
    static Passability ofProperty(String name, String value) {
        List<String> words = keyOf(name);
        boolean negated = words.size() == 2 && NEGATIONS.contains(words.get(0));
        if (words.size() != 1 && !negated) {
            return UNSAID;
        }
        String word = words.get(words.size() - 1);
        boolean holds = FALSE.matcher(value.strip()).matches() == negated;
        if (has(WALL_WORDS, word)) {
            return holds ? WALL : OPEN;
        }
        if (WALKABLE_WORDS.contains(word)) {
            return holds ? OPEN : WALL;
        }
        return holds && SENSOR_WORDS.contains(word) ? OPEN : UNSAID;
    }

    /** Tells whether a property is the cost of entering a tile. */
    static boolean isCost(String name) {
        return keyOf(name).equals(List.of("cost"));
    }

    /** Tells whether a property stands in for the class, as in {@code type=wall}. */
    static boolean isClass(String name) {
        return keyOf(name).equals(List.of("type"));
    }

    /** Returns the words that matter in a property's name: {@code isSolid} is solid, and {@code move_cost} cost. */
    private static List<String> keyOf(String name) {
        List<String> words =
                wordsOf(name).stream().dropWhile(PREFIXES::contains).toList();
        return words.size() < 2
                ? words
                : words.stream().filter(word -> !MOVEMENT.contains(word)).toList();
    }

    private static List<String> wordsOf(String name) {
        if (name.isEmpty() || name.length() > LONGEST_NAME) {
            return List.of();
        }
        return Arrays.stream(BETWEEN_WORDS.split(name))
                .filter(word -> !word.isEmpty())
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
    }

    private static boolean has(Set<String> words, String word) {
        return words.contains(word) || (word.endsWith("s") && words.contains(word.substring(0, word.length() - 1)));
    }

    private static Set<String> setOf(String words) {
        return Set.of(words.split(" "));
    }
}
