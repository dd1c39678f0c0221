package karst.editor.search;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.text.Refusal;

/**
 * The positions of the pins.
 *
 * @param places the start, and then at least one goal
 */
public record Pins(List<Cell> places) {
    public static final int MOST_GOALS = 16;

    public Pins {
        places = List.copyOf(places);
    }

    public static Pins firstOn(ChunkedMaze maze) {
        return new Pins(List.of(Pin.START.firstPlace(maze), Pin.GOAL.firstPlace(maze)));
    }

    public List<Pin> all() {
        return IntStream.range(0, places.size()).mapToObj(Pin::new).toList();
    }

    public Cell placeOf(Pin pin) {
        return places.get(pin.number());
    }

    public Cell start() {
        return placeOf(Pin.START);
    }

    public List<Cell> goals() {
        return places.subList(1, places.size());
    }

    public Pin lastGoal() {
        return new Pin(places.size() - 1);
    }

    /** Returns the pins with one of them moved, if it is still among them. */
    public Pins moved(Pin pin, Cell cell) {
        return new Pins(all().stream()
                .map(each -> each.equals(pin) ? cell : placeOf(each))
                .toList());
    }

    /**
     * Returns the pins with one more goal.
     *
     * @throws Refusal if there are {@link #MOST_GOALS} already
     */
    public Pins withGoal(Cell cell) {
        if (goals().size() == MOST_GOALS) {
            throw new Refusal("the editor takes at most " + MOST_GOALS + " goals");
        }
        List<Cell> more = new ArrayList<>(places);
        more.add(cell);
        return new Pins(more);
    }

    /** Tells whether a pin can be removed: any goal but the only one. */
    public boolean canRemove(Pin pin) {
        return !pin.isStart() && goals().size() > 1;
    }

    /** Returns the pins without one, if it can be removed. */
    public Pins without(Pin pin) {
        return new Pins(all().stream()
                .filter(each -> !(each.equals(pin) && canRemove(pin)))
                .map(this::placeOf)
                .toList());
    }
}
