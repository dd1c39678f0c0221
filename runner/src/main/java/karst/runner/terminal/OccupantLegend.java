package karst.runner.terminal;

import info.gridworld.actor.Actor;
import info.gridworld.actor.Bug;
import info.gridworld.actor.Flower;
import info.gridworld.actor.Rock;
import java.awt.Color;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import karst.actors.art.BeanProperties;
import karst.actors.runtime.ClassLabels;
import karst.text.Texts;
import org.jline.utils.AttributedString;

/**
 * The symbols of one world's occupants. A class gets a letter of its name and keeps it; but an occupant that is no
 * actor and has a text of its own is labelled with that, as in the window. This calls the program's code.
 */
final class OccupantLegend {
    private static final String ARROWS = "↑↗→↘↓↙←↖";
    private static final String SPARE_SYMBOLS = "abcdefghijklmnpqrstuwxyz0123456789";
    private static final int WIDEST_LABEL = 8;

    /**
     * A line of the legend.
     *
     * @param sample how the first of the class is drawn
     * @param name of the class
     * @param count how many there are
     */
    record Entry(Tile sample, String name, int count) {}

    private final Map<Class<?>, String> symbols = new HashMap<>(Map.of(Flower.class, "*", Rock.class, "●"));

    /** Most actors face north for good, and an arrow on each would only be noise. */
    private final Set<Class<?>> turning = new HashSet<>();

    private int widestText = 1;

    /** Returns the entries for all of a grid's occupants, by name, and takes note of how they will be drawn. */
    List<Entry> survey(List<Object> occupants) {
        Map<Class<?>, Entry> entries = new LinkedHashMap<>();
        for (Object occupant : occupants) {
            if (isLabelled(occupant)) {
                widestText = Math.max(widestText, new AttributedString(textOf(occupant)).columnLength());
            } else {
                if (occupant instanceof Bug || BeanProperties.directionOf(occupant) != 0) {
                    turning.add(occupant.getClass());
                }
                entries.compute(
                        occupant.getClass(),
                        (type, before) -> before == null
                                ? firstEntry(occupant)
                                : new Entry(before.sample(), before.name(), before.count() + 1));
            }
        }
        return entries.values().stream()
                .sorted(Comparator.comparing(Entry::name))
                .toList();
    }

    /** Returns how many columns the widest label so far has taken. */
    int widestLabel() {
        return Math.min(WIDEST_LABEL, widestText);
    }

    Tile tileOf(Object occupant) {
        Color color = BeanProperties.colorOf(occupant);
        if (isLabelled(occupant)) {
            Color ink = BeanProperties.property(occupant, "textColor") instanceof Color own ? own : null;
            return new Tile(Tile.Kind.OCCUPANT, textOf(occupant), ink, color);
        }
        int eighths = (int) Math.round(Math.floorMod(BeanProperties.directionOf(occupant), 360) / 45.0);
        char arrow = turning.contains(occupant.getClass()) ? ARROWS.charAt(eighths % ARROWS.length()) : ' ';
        return new Tile(Tile.Kind.OCCUPANT, symbolOf(occupant.getClass()) + arrow, color, null);
    }

    private Entry firstEntry(Object occupant) {
        Class<?> type = occupant.getClass();
        Tile sample = new Tile(Tile.Kind.OCCUPANT, symbolOf(type), BeanProperties.colorOf(occupant), null);
        return new Entry(sample, Texts.asLabel(ClassLabels.nameOf(type)), 1);
    }

    /** The {@code toString} of {@code Object} tells only the class. */
    private static boolean isLabelled(Object occupant) {
        return !(occupant instanceof Actor)
                && (BeanProperties.property(occupant, "text") != null
                        || !String.valueOf(occupant.toString())
                                .startsWith(occupant.getClass().getName() + "@"));
    }

    private static String textOf(Object occupant) {
        Object given = BeanProperties.property(occupant, "text");
        return Texts.asLabel(
                given == null && occupant instanceof Color ? "" : String.valueOf(given == null ? occupant : given));
    }

    private String symbolOf(Class<?> type) {
        String symbol = symbols.get(type);
        if (symbol == null) {
            String name = ClassLabels.nameOf(type).replaceAll("[^A-Za-z]", "");
            String wanted = name.replaceAll("[a-z]", "") + name.toLowerCase(Locale.ROOT) + SPARE_SYMBOLS;
            symbol = wanted.chars()
                    .mapToObj(Character::toString)
                    .filter(letter -> !symbols.containsValue(letter))
                    .findFirst()
                    .orElse("?");
            symbols.put(type, symbol);
        }
        return symbol;
    }
}
