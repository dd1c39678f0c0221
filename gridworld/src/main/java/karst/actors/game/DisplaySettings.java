package karst.actors.game;

import info.gridworld.actor.Actor;
import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import java.awt.Color;
import java.util.Optional;
import karst.actors.runtime.RunContext;
import org.jspecify.annotations.Nullable;

/** One program's title, cell size, colours, camera and fog, for windows and pictures. Thread-safe. */
public final class DisplaySettings {
    private final GameControls controls = GameControls.current();
    private volatile @Nullable String title;
    private volatile @Nullable Integer cellSize;
    private volatile @Nullable Color background;
    private volatile boolean gridLines = true;
    private volatile @Nullable Actor followed;
    private volatile @Nullable FogOfWar fog;

    private DisplaySettings() {}

    /** Returns that of the calling thread's program. */
    public static DisplaySettings current() {
        return RunContext.perProgram(DisplaySettings.class, DisplaySettings::new);
    }

    /** Returns the title, if the program has set one. */
    public Optional<String> title() {
        return Optional.ofNullable(title);
    }

    /** Sets the title. */
    public void setTitle(String text) {
        title = text;
        controls.repaint();
    }

    /** Returns the pixels to a cell, if the program has set them. */
    public Optional<Integer> cellSize() {
        return Optional.ofNullable(cellSize);
    }

    /** Sets the pixels to a cell. */
    public void setCellSize(int pixels) {
        cellSize = pixels;
        controls.repaint();
    }

    /** Returns the colour of the floor, if the program has set one. */
    public Optional<Color> background() {
        return Optional.ofNullable(background);
    }

    /** Sets the colour of the floor; null for the default. */
    public void setBackground(@Nullable Color color) {
        background = color;
        controls.repaint();
    }

    /** Tells whether there are lines between the cells. */
    public boolean hasGridLines() {
        return gridLines;
    }

    /** Shows or hides the lines between the cells. */
    public void setGridLines(boolean shown) {
        gridLines = shown;
        controls.repaint();
    }

    /** Returns where the camera's actor is, if there is one and it is in this grid. This runs the program's code. */
    @SuppressWarnings("ReferenceEquality") // It must be the very same grid.
    public Optional<Location> followedIn(Grid<?> grid) {
        return Optional.ofNullable(followed)
                .filter(actor -> actor.getGrid() == grid)
                .map(Actor::getLocation);
    }

    /** Sets the camera's actor, or none. */
    public void follow(@Nullable Actor actor) {
        followed = actor;
        controls.repaint();
    }

    /** Returns the fog as it is now, if there is any. This runs the program's code; do it after each step. */
    public Optional<FogOfWar> fog() {
        Optional<FogOfWar> now = Optional.ofNullable(fog);
        now.ifPresent(FogOfWar::updateFieldOfView);
        return now;
    }

    /** Returns likewise the fog that lies on a grid. */
    public Optional<FogOfWar> fogOn(Grid<?> grid) {
        return fog().filter(active -> active.covers(grid));
    }

    /** Turns the fog on, or changes how far its viewer sees. */
    public synchronized void setFog(Actor viewer, int radius) {
        FogOfWar next = (fog != null && fog.hasViewer(viewer)) ? fog : new FogOfWar(viewer);
        next.setRadius(radius);
        fog = next;
        controls.repaint();
    }

    /** Turns the fog off. */
    public synchronized void clearFog() {
        fog = null;
        controls.repaint();
    }
}
