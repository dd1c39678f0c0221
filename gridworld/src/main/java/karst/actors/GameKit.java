package karst.actors;

import info.gridworld.actor.Actor;
import info.gridworld.grid.Location;
import java.awt.Color;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Consumer;
import karst.actors.game.DisplaySettings;
import karst.actors.game.GameControls;
import org.jspecify.annotations.Nullable;

/**
 * What a game needs from its window: the controls, the keys and the mouse, the look, a camera, and fog.
 *
 * <pre>{@code
 * GameKit.setTitle("Snake");
 * GameKit.setSpeed(8);
 * GameKit.start();
 * world.show();
 *
 * if (GameKit.isKeyDown("LEFT")) { ... }  // in an act()
 * }</pre>
 *
 * <p>Each setting holds for all of the program's worlds, and may be made before or after {@code show()}, on any thread.
 * None needs a display, so a game also runs under {@code karst run --steps} and in a test, where no key is ever down.
 */
public final class GameKit {
    private static final int LARGEST_CELL = 512;
    private static final int LARGEST_RADIUS = 50;

    private GameKit() {}

    /** Presses Run, in the window that opened last or else in the first to open. */
    public static void start() {
        GameControls.current().setRunning(true);
    }

    /** Presses Stop: the step that is under way is the last. That also ends {@code karst run --steps} early. */
    public static void stop() {
        GameControls.current().setRunning(false);
    }

    /** Tells whether steps follow one another, at the wish of the program or the player. */
    public static boolean isRunning() {
        return GameControls.current().isRunning();
    }

    /** Tells whether a window shows a world of this program, so that somebody can play. */
    public static boolean isOnScreen() {
        return GameControls.current().hasWindow();
    }

    /**
     * Sets how many steps a window takes in a second. With infinity it goes flat out.
     *
     * @throws IllegalArgumentException unless the speed is above 0
     */
    public static void setSpeed(double stepsPerSecond) {
        if (!(stepsPerSecond > 0)) {
            throw new IllegalArgumentException("a speed of " + stepsPerSecond + " steps a second is not above 0");
        }
        GameControls.current().setDelay(Duration.ofNanos((long) Math.min(1e15, 1e9 / stepsPerSecond)));
    }

    /**
     * Tells whether a key is held down, or was tapped since the last step. The answer is the same all through a step. A
     * key that the program has asked about loses its usual job in the window.
     *
     * @param key as {@code World.keyPressed} names it, in any letter case and without modifiers: {@code "A"}, {@code
     *     "1"}, {@code "UP"}, {@code "SPACE"}, {@code "ENTER"}; or {@code "SHIFT"}, {@code "CONTROL"} or {@code "ALT"}
     * @throws IllegalArgumentException if no key has that name
     */
    public static boolean isKeyDown(String key) {
        return GameControls.current().keyboard().isDown(key);
    }

    /**
     * Says what a click on a cell or a wall does, running or stopped, in place of {@code World.locationClicked} and the
     * cell's menu. It is done between two steps. With null, clicks do their usual job again.
     */
    public static void onClick(@Nullable Consumer<Location> action) {
        GameControls.current().setClickAction(false, action);
    }

    /** Says likewise what a click with the right button does, if not the same as any other. */
    public static void onRightClick(@Nullable Consumer<Location> action) {
        GameControls.current().setClickAction(true, action);
    }

    /** Sets the window's title. */
    public static void setTitle(String title) {
        DisplaySettings.current().setTitle(Objects.requireNonNull(title, "the title is null"));
    }

    /**
     * Sets the pixels to a side of a cell. If that is done before {@code show()}, the window opens at a size to suit.
     *
     * @throws IllegalArgumentException if the size is not from 1 to 512
     */
    public static void setCellSize(int pixels) {
        DisplaySettings.current().setCellSize(checked("a cell size", pixels, LARGEST_CELL));
    }

    /** Sets the colour of an empty cell; walls and lines take colours that stand out from it. Null is the usual one. */
    public static void setBackground(@Nullable Color color) {
        DisplaySettings.current().setBackground(color);
    }

    /** Says whether lines are drawn between the cells. At first they are. */
    public static void setGridLines(boolean shown) {
        DisplaySettings.current().setGridLines(shown);
    }

    /** Keeps an actor in the middle of the view, as far as the grid's edges allow. With null, the camera stays. */
    public static void follow(@Nullable Actor actor) {
        DisplaySettings.current().follow(actor);
    }

    /**
     * Hides all that an actor has not seen. It sees a {@link karst.sight.FieldOfView} of this radius, in which the
     * walls of a {@link MazeGrid} cast shadows. Ground that it saw earlier stays in view, dimly and without its
     * occupants. Call this again for another radius, as a torch burns down; another actor or grid begins in the dark.
     *
     * @throws IllegalArgumentException if the radius is not from 1 to 50
     */
    public static void setFog(Actor viewer, int radius) {
        DisplaySettings.current()
                .setFog(
                        Objects.requireNonNull(viewer, "the viewer is null"),
                        checked("a radius", radius, LARGEST_RADIUS));
    }

    /** Lifts the fog, and forgets what was seen. */
    public static void clearFog() {
        DisplaySettings.current().clearFog();
    }

    /** Tells whether the fog's actor sees a cell now. Without fog, every cell is in sight. */
    public static boolean isInSight(Location loc) {
        return DisplaySettings.current().fog().map(fog -> fog.isLit(loc)).orElse(true);
    }

    private static int checked(String what, int value, int most) {
        if (value < 1 || value > most) {
            throw new IllegalArgumentException(what + " of " + value + " is not from 1 to " + most);
        }
        return value;
    }
}
