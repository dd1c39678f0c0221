package karst.wumpus.ui.wording;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import karst.maze.Cell;
import karst.text.Texts;
import karst.wumpus.engine.Event;
import karst.wumpus.ui.view.Feature;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.view.VisibleCave;

/** Describes a pack's cave in sentences, so that it can be played without seeing it. */
public final class PackText {
    private PackText() {}

    /** Says what is known of a place. */
    public static String of(int place, VisibleCave visible) {
        OptionalInt number = visible.numberIn(place);
        if (number.isPresent()) {
            return number.getAsInt() == 0 ? "It shows 0." : "It shows " + clueIn(place, visible) + ".";
        }
        if (visible.isRock(place)) {
            return "It is rock.";
        }
        if (visible.has(place, Feature.MARK)) {
            return "You have marked a wumpus there.";
        }
        return visible.has(place, Feature.SAFE_MARK) ? "You have marked it as safe." : "It is closed.";
    }

    /**
     * Returns a line for each number but 0, with the closed rooms that it counts; and then one for the rooms in reach.
     */
    public static List<String> clues(VisibleCave visible) {
        List<String> lines = new ArrayList<>();
        visible.visitedRooms()
                .filter(room -> visible.numberIn(room).orElse(0) > 0)
                .forEach(room ->
                        lines.add(Texts.sentence(visible.cave().nameOf(room) + " shows " + clueIn(room, visible))));
        lines.add("In reach: "
                + named(
                        visible.cave()
                                .rooms()
                                .filter(visible::isOnFrontier)
                                .boxed()
                                .toList(),
                        visible) + ".");
        return lines;
    }

    /** Says which rooms the latest move has opened, if any. */
    static String opened(GameViewState view) {
        return view.events().stream()
                .filter(Event.Opened.class::isInstance)
                .map(event -> "You open " + named(((Event.Opened) event).rooms(), view.visible()) + ".")
                .findFirst()
                .orElse("");
    }

    private static String clueIn(int room, VisibleCave visible) {
        return visible.numberIn(room).orElseThrow() + ", among " + named(visible.spokenOfBy(room), visible);
    }

    private static String named(List<Integer> rooms, VisibleCave visible) {
        List<String> names = new ArrayList<>();
        for (int room : rooms) {
            Cell cell = visible.grid().lattice().cellOf(room);
            names.add(cell.row() + "," + cell.col());
        }
        return names.isEmpty() ? "no rooms" : (rooms.size() == 1 ? "room " : "rooms ") + String.join("; ", names);
    }
}
