import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import info.gridworld.actor.Actor;
import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import info.gridworld.grid.UnboundedGrid;
import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class EmptyLocationsTest {
    @Test
    @Tag("points:3")
    @DisplayName("getEmptyLocations lists the empty locations and no others")
    void emptyOnes() {
        assertEquals("[(0, 0), (0, 2), (1, 1), (1, 2)]", sorted(".R.", "F.."), "in 2 rows of 3");
        assertEquals("[(0, 1), (2, 0), (2, 1)]", sorted("R.", "RF", ".."), "in 3 rows of 2");
    }

    @Test
    @Tag("points:1")
    @DisplayName("getEmptyLocations goes row by row")
    void order() {
        assertEquals("[(0, 0), (0, 1), (1, 0), (1, 1)]", emptyIn("..", "..").toString());
    }

    @Test
    @Tag("points:1")
    @DisplayName("getEmptyLocations finds none in a full grid")
    void full() {
        assertEquals(List.of(), emptyIn("RF", "FR"));
    }

    @Test
    @Tag("points:1")
    @DisplayName("getEmptyLocations leaves out what is not valid")
    void invalid() {
        assertEquals("[(0, 0), (1, 1)]", sorted(".#", "#."), "where (0, 1) and (1, 0) are not valid");
    }

    @Test
    @Tag("points:1")
    @DisplayName("getEmptyLocations refuses an unbounded grid")
    void unbounded() {
        Grid<Actor> grid = new UnboundedGrid<>() {
            @Override
            public int getNumRows() {
                DrawnGrid.checkCaller();
                return super.getNumRows();
            }
        };
        assertThrows(IllegalArgumentException.class, () -> GridWorldUtilities.getEmptyLocations(grid));
    }

    private static List<Location> emptyIn(String... rows) {
        return GridWorldUtilities.getEmptyLocations(new DrawnGrid(rows));
    }

    private static String sorted(String... rows) {
        return emptyIn(rows).stream().sorted().toList().toString();
    }
}
