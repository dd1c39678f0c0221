package karst.actors.window;

import static javax.swing.SwingUtilities.invokeLater;

import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import info.gridworld.world.World;
import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javax.swing.KeyStroke;
import karst.actors.cells.GridAreas;
import karst.actors.game.DisplaySettings;
import karst.actors.game.GameControls;
import karst.actors.stepping.WorldThread;
import karst.actors.store.GridInternals;

/**
 * The dispatcher of keys and clicks. It offers each to the world first, and takes the default action only if the world
 * declines.
 */
final class InputDispatcher extends KeyAdapter implements FocusListener {
    private static final Set<Integer> MODIFIERS = Set.of(
            KeyEvent.VK_SHIFT,
            KeyEvent.VK_CONTROL,
            KeyEvent.VK_ALT,
            KeyEvent.VK_ALT_GRAPH,
            KeyEvent.VK_META,
            KeyEvent.VK_WINDOWS,
            KeyEvent.VK_UNDEFINED);

    private final World<?> world;
    private final WorldThread thread;
    private final GridCanvas canvas;
    private final GameControls controls;
    private final Consumer<Location> openMenu;

    /** It is kept on the world's thread, so that quick keys see each other's moves. */
    private Location selection = new Location(0, 0);

    /** Takes the way to open a cell's menu from the world's thread. */
    InputDispatcher(
            World<?> world, WorldThread thread, GridCanvas canvas, GameControls controls, Consumer<Location> openMenu) {
        this.world = world;
        this.thread = thread;
        this.canvas = canvas;
        this.controls = controls;
        this.openMenu = openMenu;
    }

    void clicked(Location cell, boolean isRight) {
        Optional<Consumer<Location>> action = controls.clickAction(isRight);
        if (action.isPresent()) {
            thread.submitWithSwingHeld("The click", () -> {
                if (GridAreas.around(world.getGrid(), cell, 0).isPresent()) {
                    action.get().accept(cell);
                }
            });
        } else if (!thread.isRunning()) {
            thread.submitWithSwingHeld("locationClicked", () -> {
                if (world.getGrid().isValid(cell) && select(cell) && !world.locationClicked(cell) && isVisible(cell)) {
                    openMenu.accept(cell);
                }
            });
        }
    }

    void hovered(Location cell) {
        thread.submit("toString", () -> {
            Object occupant = (isVisible(cell) && !controls.capturesInput())
                    ? world.getGrid().get(cell)
                    : null;
            String text = occupant == null ? null : occupant.toString();
            invokeLater(() -> canvas.setTip(cell, text));
        });
    }

    @Override
    public void keyPressed(KeyEvent event) {
        int code = event.getKeyCode();
        controls.keyboard().press(code, !thread.isRunning());
        if (!MODIFIERS.contains(code)) {
            String key = KeyStroke.getKeyStrokeForEvent(event).toString().replace("pressed ", "");
            thread.submitWithSwingHeld("keyPressed", () -> {
                if (!world.keyPressed(key, selection) && !controls.keyboard().isWatched(code)) {
                    doDefaultAction(key);
                }
            });
        }
    }

    @Override
    public void keyReleased(KeyEvent event) {
        controls.keyboard().release(event.getKeyCode());
    }

    @Override
    public void focusGained(FocusEvent event) {}

    @Override
    public void focusLost(FocusEvent event) {
        controls.keyboard().releaseAll();
    }

    /** No tip or menu may tell what the fog hides. */
    private boolean isVisible(Location cell) {
        Grid<?> grid = world.getGrid();
        return grid.isValid(cell)
                && DisplaySettings.current()
                        .fogOn(grid)
                        .map(fog -> fog.isLit(cell))
                        .orElse(true);
    }

    private void doDefaultAction(String key) {
        boolean onACell = isVisible(selection) && !controls.capturesInput();
        switch (key) {
            case "UP" -> select(selection.getAdjacentLocation(Location.NORTH));
            case "RIGHT" -> select(selection.getAdjacentLocation(Location.EAST));
            case "DOWN" -> select(selection.getAdjacentLocation(Location.SOUTH));
            case "LEFT" -> select(selection.getAdjacentLocation(Location.WEST));
            case "ctrl PAGE_UP" -> invokeLater(() -> canvas.zoomBy(2));
            case "ctrl PAGE_DOWN" -> invokeLater(() -> canvas.zoomBy(0.5));
            case "ENTER" -> {
                if (onACell && !thread.isRunning()) {
                    openMenu.accept(selection);
                }
            }
            case "DELETE" -> {
                if (onACell) {
                    world.remove(selection);
                }
            }
            default -> {}
        }
    }

    /** The selection crosses the walls of a maze, since it begins on one. */
    private boolean select(Location cell) {
        Grid<?> grid = world.getGrid();
        if (GridInternals.of(grid).isMaze() ? GridAreas.around(grid, cell, 0).isEmpty() : !grid.isValid(cell)) {
            return false;
        }
        selection = cell;
        invokeLater(() -> canvas.select(cell));
        return true;
    }
}
