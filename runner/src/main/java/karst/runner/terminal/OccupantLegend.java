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
import karst.actors.art.ClassLabels;
import karst.text.Texts;
import org.jline.utils.AttributedString;

/**
 * The symbols of one world's occupants. A class of actor gets a letter of its name and keeps it; any other occupant is
 * its text, as in the window. This calls the program's code.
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
            if (occupant instanceof Actor actor) {
                if (actor instanceof Bug || actor.getDirection() != 0) {
                    turning.add(actor.getClass());
                }
                Entry before = entries.get(actor.getClass());
                entries.put(
                        actor.getClass(),
                        before == null
                                ? firstEntry(actor)
                                : new Entry(before.sample(), before.name(), before.count() + 1));
            } else {
                widestText = Math.max(widestText, new AttributedString(textOf(occupant)).columnLength());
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
        if (occupant instanceof Actor actor) {
            int eighths = (int) Math.round(Math.floorMod(actor.getDirection(), 360) / 45.0) % ARROWS.length();
            char arrow = turning.contains(actor.getClass()) ? ARROWS.charAt(eighths) : ' ';
            return new Tile(Tile.Kind.OCCUPANT, symbolOf(actor.getClass()) + arrow, actor.getColor(), null);
        }
        Color ink = BeanProperties.property(occupant, "textColor") instanceof Color own ? own : null;
        return new Tile(Tile.Kind.OCCUPANT, textOf(occupant), ink, BeanProperties.colorOf(occupant));
    }

    private Entry firstEntry(Actor actor) {
        Tile sample = new Tile(Tile.Kind.OCCUPANT, symbolOf(actor.getClass()), actor.getColor(), null);
        return new Entry(sample, Texts.asLabel(ClassLabels.nameOf(actor.getClass())), 1);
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
