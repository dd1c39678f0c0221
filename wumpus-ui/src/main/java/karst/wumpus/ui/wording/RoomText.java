package karst.wumpus.ui.wording;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import karst.text.Texts;
import karst.wumpus.cave.GridCave;
import karst.wumpus.ui.view.Feature;
import karst.wumpus.ui.view.VisibleCave;

/** Says all that a picture shows of one place, for a screen reader. */
public final class RoomText {
    private RoomText() {}

    /** Returns text such as {@code Room 2,3: you, smell, doors north and east.} */
    public static String of(int place, VisibleCave visible) {
        List<String> parts = new ArrayList<>(place == visible.here() ? List.of("you") : List.of());
        visible.numberIn(place).ifPresent(number -> parts.add("shows " + number));
        if (!visible.hasVisited(place)) {
            String hidden = visible.isPack() ? "closed" : "not visited";
            parts.add(visible.isRock(place) ? "rock" : visible.isOnFrontier(place) ? hidden + ", in reach" : hidden);
        }
        for (Feature feature : Feature.values()) {
            if (visible.has(place, feature)) {
                parts.add(nameOf(feature));
            }
        }
        visible.warningsIn(place).forEach(warning -> parts.add(warning.name().toLowerCase(Locale.ROOT)));
        if (visible.showsExitsOf(place)) {
            parts.add(
                    visible.cave() instanceof GridCave grid
                            ? "doors " + Texts.listed(grid.doors(place), "and")
                            : "tunnels to " + Texts.listed(visible.exitsOf(place), "and"));
        }
        return Texts.sentence(visible.cave().nameOf(place) + ": " + String.join(", ", parts));
    }

    private static String nameOf(Feature feature) {
        return switch (feature) {
            case WUMPUS -> "a wumpus";
            case DEAD_WUMPUS -> "a slain wumpus";
            case LAIR -> "an empty lair";
            case PIT -> "a pit";
            case BATS -> "bats";
            case GOLD -> "the gold";
            case EXIT -> "the way out";
            case MARK -> "marked as a wumpus's";
            case SAFE_MARK -> "marked as safe";
        };
    }
}
