package info.gridworld.world;

import info.gridworld.grid.BoundedGrid;
import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import info.gridworld.grid.UnboundedGrid;
import java.util.Set;
import java.util.TreeSet;
import karst.actors.cells.EmptyCellPicker;
import karst.actors.cells.GridText;
import karst.actors.runtime.GridSubstitution;
import karst.actors.runtime.RunContext;
import karst.actors.window.WindowLauncher;
import org.jspecify.annotations.Nullable;

/**
 * A grid and a message, which a window can show. A subclass makes something happen by overriding {@link #step},
 * {@link #locationClicked} or {@link #keyPressed}; the window calls those on one thread of its own.
 *
 * @param <T> the type of the occupants
 */
@SuppressWarnings("this-escape") // Constructors must call addGridClass.
public class World<T> {
    private static final int USUAL_SIDE = 10;

    private final Set<String> gridClasses = new TreeSet<>();
    private final Set<String> occupantClasses = new TreeSet<>();
    private final EmptyCellPicker emptyCells = new EmptyCellPicker();
    private volatile Grid<T> grid;
    private volatile @Nullable String message;

    /** Repaints wherever this world is shown; null until it is. */
    private volatile @Nullable Runnable view;

    /** Makes a world with an empty grid of 10 x 10. */
    public World() {
        this(new BoundedGrid<>(USUAL_SIDE, USUAL_SIDE));
    }

    /** Makes a world with a grid. */
    public World(Grid<T> g) {
        grid = GridSubstitution.inPlaceOf(g);
        addGridClass(BoundedGrid.class.getName());
        addGridClass(UnboundedGrid.class.getName());
    }

    /** Opens a window on this world and returns at once; later calls repaint it. With no display, it does nothing. */
    public void show() {
        if (view == null) {
            view = RunContext.hostOr(WindowLauncher::show).show(this);
        } else {
            repaint();
        }
    }

    /** Returns the grid. */
    public Grid<T> getGrid() {
        return grid;
    }

    /** Replaces the grid. No occupant moves. */
    public void setGrid(Grid<T> newGrid) {
        grid = GridSubstitution.inPlaceOf(newGrid);
        repaint();
    }

    /** Returns the text above the grid, or null if none has been set. */
    public @Nullable String getMessage() {
        return message;
    }

    /** Sets the text above the grid. */
    public void setMessage(@Nullable String newMessage) {
        message = newMessage;
        repaint();
    }

    /** Is called for the Step button, and again and again for Run. Here it only repaints. */
    public void step() {
        repaint();
    }

    /** Hears of a click on a cell while the world is stopped. Returning true keeps the cell's menu shut. */
    public boolean locationClicked(Location loc) {
        return false;
    }

    /**
     * Hears of a key, with the selected cell. Returning true keeps the key from its usual job.
     *
     * @param description such as {@code A}, {@code shift A}, {@code UP} or {@code ctrl Z}
     */
    public boolean keyPressed(String description, Location loc) {
        return false;
    }

    /** Returns a random empty cell, or null if there is none. Where the grid has no bound, it is near the origin. */
    public @Nullable Location getRandomEmptyLocation() {
        return emptyCells.anyOf(getGrid());
    }

    /** Puts an occupant in a cell. */
    public void add(Location loc, T occupant) {
        getGrid().put(loc, occupant);
        repaint();
    }

    /** Empties a cell, and returns its occupant, or null. */
    public @Nullable T remove(Location loc) {
        T occupant = getGrid().remove(loc);
        repaint();
        return occupant;
    }

    /** Offers a class of grid, by its qualified name, in the window's Set grid menu. */
    public void addGridClass(String className) {
        gridClasses.add(className);
    }

    /** Offers a class of occupant, by its qualified name, in the menu of an empty cell. */
    public void addOccupantClass(String className) {
        occupantClasses.add(className);
    }

    /** Returns the names of the grid classes: sorted, and the world's own set, not a copy. */
    public Set<String> getGridClasses() {
        return gridClasses;
    }

    /** Returns the names of the occupant classes: sorted, and the world's own set, not a copy. */
    public Set<String> getOccupantClasses() {
        return occupantClasses;
    }

    /** Returns a line for each row, with a space or the first character of the occupant's text for each cell. */
    @Override
    public String toString() {
        return GridText.of(getGrid(), String::valueOf);
    }

    private void repaint() {
        Runnable shown = view;
        if (shown != null) {
            shown.run();
        }
    }
}
