package karst.app.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.text.Refusal;

/**
 * Where the pins are.
 *
 * @param places the start, and then at least one goal
 */
record Pins(List<Cell> places) {
    static final int MOST_GOALS = 16;

    Pins {
        places = List.copyOf(places);
    }

    static Pins firstOn(ChunkedMaze maze) {
        return new Pins(List.of(Pin.START.firstPlace(maze), Pin.GOAL.firstPlace(maze)));
    }

    List<Pin> all() {
        return IntStream.range(0, places.size()).mapToObj(Pin::new).toList();
    }

    Cell placeOf(Pin pin) {
        return places.get(pin.number());
    }

    Cell start() {
        return placeOf(Pin.START);
    }

    List<Cell> goals() {
        return places.subList(1, places.size());
    }

    Pin lastGoal() {
        return new Pin(places.size() - 1);
    }

    /** Returns the pins with one of them moved, if it is still among them. */
    Pins moved(Pin pin, Cell cell) {
        return new Pins(all().stream()
                .map(each -> each.equals(pin) ? cell : placeOf(each))
                .toList());
    }

    /**
     * Returns the pins with one more goal.
     *
     * @throws Refusal if there are {@link #MOST_GOALS} already
     */
    Pins withGoal(Cell cell) {
        if (goals().size() == MOST_GOALS) {
            throw new Refusal("the editor takes at most " + MOST_GOALS + " goals");
        }
        List<Cell> more = new ArrayList<>(places);
        more.add(cell);
        return new Pins(more);
    }

    /** Tells whether a pin can be done without: any goal but the only one. */
    boolean canSpare(Pin pin) {
        return !pin.isStart() && goals().size() > 1;
    }

    /** Returns the pins without one, if it can be spared. */
    Pins without(Pin pin) {
        return new Pins(all().stream()
                .filter(each -> !(each.equals(pin) && canSpare(pin)))
                .map(this::placeOf)
                .toList());
    }
}
