import static org.junit.jupiter.api.Assertions.assertFalse;

import info.gridworld.actor.Actor;
import info.gridworld.actor.Flower;
import info.gridworld.actor.Rock;
import info.gridworld.grid.BoundedGrid;
import info.gridworld.grid.Location;
import java.util.Set;

/** A grid made from a drawing. It fails the test if Karst's own answer to the assignment looks at it. */
final class DrawnGrid extends BoundedGrid<Actor> {
    private static final Set<String> KARSTS_ANSWERS =
            Set.of("karst.actors.GridWorldUtilities", "karst.actors.JumpingCritter");

    private final String[] rows;

    /** Takes a string for each row, with R for a rock, F for a flower, # for an invalid location and . for none. */
    DrawnGrid(String... rows) {
        super(rows.length, rows[0].length());
        this.rows = rows;
        for (int row = 0; row < rows.length; row++) {
            for (int col = 0; col < rows[row].length(); col++) {
                char drawn = rows[row].charAt(col);
                if (drawn == 'R' || drawn == 'F') {
                    (drawn == 'R' ? new Rock() : new Flower()).putSelfInGrid(this, new Location(row, col));
                }
            }
        }
    }

    static void checkCaller() {
        boolean isKarsts = StackWalker.getInstance()
                .walk(frames -> frames.anyMatch(frame -> KARSTS_ANSWERS.contains(frame.getClassName())));
        assertFalse(isKarsts, "write it yourself, without the classes of karst.actors");
    }

    @Override
    public int getNumRows() {
        checkCaller();
        return super.getNumRows();
    }

    @Override
    public boolean isValid(Location location) {
        checkCaller();
        return super.isValid(location) && rows[location.getRow()].charAt(location.getCol()) != '#';
    }
}
