package karst.wumpus.ui.controller;

import java.util.ArrayList;
import java.util.List;
import karst.wumpus.Command;
import karst.wumpus.cave.GridCave;
import karst.wumpus.cave.ReusableBfs;
import karst.wumpus.engine.State;

/**
 * Finds the walk through all that is <em>plainly safe</em>: the rooms behind the doors of those that have no warning.
 */
final class Exploration {
    /** In a giant cave, one walk ends after about so many steps. */
    private static final int MOST_STEPS = 400;

    private Exploration() {}

    /**
     * Always goes to the nearest such room, until one has a warning or none is left. It looks only at rooms that it has
     * entered.
     */
    static List<Command> from(State start) {
        GridCave cave = start.level().grid();
        ReusableBfs search = new ReusableBfs(cave.places());
        List<Command> commands = new ArrayList<>();
        State state = start;
        boolean goesOn = true;
        while (goesOn && commands.size() < MOST_STEPS) {
            State known = state;
            int nearest =
                    search.nearest(state.hunter().room(), room -> onward(room, known), room -> !known.hasVisited(room));
            List<Integer> way = search.wayTo(nearest);
            for (int room : way) {
                Command step =
                        Command.move(cave.lattice().wayBetween(state.hunter().room(), room));
                commands.add(step);
                state = state.play(step);
            }
            goesOn = !way.isEmpty() && state.knownSensesIn(nearest).isEmpty();
        }
        return commands;
    }

    private static List<Integer> onward(int room, State state) {
        List<Integer> exits = state.cave().exits(room);
        return state.knownSensesIn(room).isEmpty()
                ? exits
                : exits.stream().filter(state::hasVisited).toList();
    }
}
