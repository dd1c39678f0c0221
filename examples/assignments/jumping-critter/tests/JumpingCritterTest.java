import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import info.gridworld.actor.Critter;
import info.gridworld.grid.Location;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class JumpingCritterTest {
    private static final Location CORNER = new Location(0, 0);

    private final Critter critter = new JumpingCritter();

    @Test
    @Tag("points:2")
    @DisplayName("JumpingCritter may move to any empty location")
    void moveLocations() {
        critter.putSelfInGrid(new DrawnGrid(".R.", "RRR", "R.."), CORNER);
        assertEquals("[(0, 2), (2, 1), (2, 2)]", new TreeSet<>(critter.getMoveLocations()).toString());
    }

    /** A fair critter misses one of the three cells about once in 10^35 tries. */
    @Test
    @Tag("points:3")
    @DisplayName("JumpingCritter jumps at random")
    void jumps() {
        critter.putSelfInGrid(new DrawnGrid(".R.", "RRR", "R.."), CORNER);
        Set<Location> landings = new TreeSet<>();
        for (int jump = 0; jump < 200; jump++) {
            critter.act();
            assertNotEquals(CORNER, critter.getLocation(), "it stayed where it was");
            landings.add(critter.getLocation());
            critter.moveTo(CORNER);
        }
        assertEquals("[(0, 2), (2, 1), (2, 2)]", landings.toString(), "where 200 jumps from (0, 0) ended");
    }

    @Test
    @Tag("points:1")
    @DisplayName("JumpingCritter eats first, and leaves act alone")
    void eats() throws NoSuchMethodException {
        critter.putSelfInGrid(new DrawnGrid(".F", "RR"), CORNER);
        critter.act();
        assertEquals(new Location(0, 1), critter.getLocation(), "only the eaten flower's location was empty");
        assertEquals(Critter.class, critter.getClass().getMethod("act").getDeclaringClass(), "whose act it uses");
    }

    @Test
    @Tag("points:2")
    @DisplayName("JumpingCritter leaves a full grid")
    void leaves() {
        DrawnGrid grid = new DrawnGrid(".R", "RR");
        critter.putSelfInGrid(grid, CORNER);
        critter.act();
        assertNull(grid.get(CORNER), "what is left at (0, 0)");
        assertNull(critter.getGrid(), "its grid");
    }
}
