package karst.app.edit;

import static karst.app.edit.Widgets.action;
import static karst.app.edit.Widgets.key;
import static karst.app.edit.Widgets.shiftKey;

import java.awt.Font;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javax.swing.Action;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JToggleButton;
import karst.io.Failures;
import karst.maze.Cell;
import karst.path.Moves;
import karst.path.PathOptions;
import karst.text.Refusal;
import karst.view.Theme;

/** Everything that the user can ask of the route, as a menu and a row of controls. */
final class RouteControls {
    private final Editor editor;
    private final MapCanvas canvas;
    private final StatusBar status;
    private final JComboBox<Side> size;
    private final Action addGoal;
    private final Action removeGoal;
    private final Action diagonals;
    private final Action nearest;
    private final Action smooth;
    private final Action sight;
    private final Action chase;
    private final Action flee;
    private final Action watch;
    private final Action pause;
    private final Action step;
    private final Action again;

    private record Side(int cells) {
        @Override
        public String toString() {
            return cells + " × " + cells;
        }
    }

    RouteControls(Editor editor, MapCanvas canvas, StatusBar status) {
        this.editor = editor;
        this.canvas = canvas;
        this.status = status;
        size = Widgets.choice(
                IntStream.rangeClosed(1, PathOptions.LARGEST_MOVER)
                        .mapToObj(Side::new)
                        .toList(),
                "The mover's square, which lies south and east of its pin ([ and ])",
                side -> editor.setMover(editor.mover().withSize(side.cells())));
        addGoal = action("Add goal", shiftKey(KeyEvent.VK_G), "The route goes to the nearest", this::addGoal);
        removeGoal = action("Remove goal", key(KeyEvent.VK_DELETE), "At the pointer, or the newest", this::removeGoal);
        diagonals = option(
                "Diagonals",
                KeyEvent.VK_D,
                "Eight moves, or four",
                mover -> mover.withMoves(mover.moves() == Moves.EIGHT ? Moves.FOUR : Moves.EIGHT));
        nearest = option(
                "Nearest",
                KeyEvent.VK_N,
                "If no goal can be reached, go as near as can be",
                mover -> mover.settling(!mover.settles()));
        smooth = option(
                "Smooth",
                KeyEvent.VK_M,
                "Straighten the route into lines at any angle",
                mover -> mover.smoothing(!mover.smooths()));
        sight = action("Sight", key(KeyEvent.VK_L), "Show the line of sight to each goal", this::switchSight);
        chase = action(
                "Chase", shiftKey(KeyEvent.VK_C), "Show the way to a goal from every cell", () -> show(Flow.CHASE));
        flee = action(
                "Flee", shiftKey(KeyEvent.VK_F), "Show the way from the goals, as threats", () -> show(Flow.FLEE));
        watch = action("Watch searches", key(KeyEvent.VK_W), "Race Dijkstra, A* and jump point search", this::watch);
        pause = action("Pause", key(KeyEvent.VK_SPACE), "Hold the searches, or let them go on", this::pause);
        step = action("Step", key(KeyEvent.VK_PERIOD), "Let each search expand one cell", editor::stepRace);
        again = action("Again", key(KeyEvent.VK_A), "Start the searches again", editor::watch);
    }

    /** Makes each control show how things stand. */
    void refresh() {
        boolean racing = editor.race().filter(race -> !race.isOver()).isPresent();
        Mover mover = editor.mover();
        Widgets.show(size, new Side(mover.size()));
        removeGoal.setEnabled(editor.pins().canSpare(Pin.GOAL));
        diagonals.putValue(Action.SELECTED_KEY, mover.moves() == Moves.EIGHT);
        nearest.putValue(Action.SELECTED_KEY, mover.settles());
        smooth.putValue(Action.SELECTED_KEY, mover.smooths());
        sight.putValue(Action.SELECTED_KEY, editor.showsSight());
        chase.putValue(Action.SELECTED_KEY, editor.shows(Flow.CHASE));
        flee.putValue(Action.SELECTED_KEY, editor.shows(Flow.FLEE));
        watch.putValue(Action.SELECTED_KEY, editor.race().isPresent());
        pause.putValue(Action.NAME, racing && editor.isPaused() ? "Play" : "Pause");
        pause.setEnabled(racing);
        step.setEnabled(racing);
        again.setEnabled(editor.race().isPresent());
    }

    List<Action> raceActions() {
        return List.of(pause, step, again);
    }

    JComponent bar() {
        Box bar = Box.createHorizontalBox();
        bar.setBorder(BorderFactory.createEmptyBorder(0, 16, 8, 16));
        bar.add(Widgets.row(8, Widgets.label("Mover", Font.PLAIN, 1, Theme.FAINT_TEXT), size));
        bar.add(Box.createHorizontalStrut(16));
        bar.add(Widgets.row(10, box(diagonals), box(nearest), box(smooth), box(sight)));
        bar.add(Box.createHorizontalStrut(16));
        bar.add(Widgets.unfocused(new JButton(addGoal)));
        bar.add(Box.createHorizontalStrut(16));
        bar.add(Box.createHorizontalGlue());
        bar.add(Widgets.row(2, toggle(chase), toggle(flee), toggle(watch)));
        return bar;
    }

    JMenu menu() {
        JMenu menu = Widgets.menu("Route");
        menu.add(action("Bring the start", key(KeyEvent.VK_S), "To the pointer", () -> editor.move(Pin.START, aim())));
        menu.add(action("Bring the goal", key(KeyEvent.VK_G), "To the pointer", () -> editor.move(Pin.GOAL, aim())));
        menu.add(addGoal);
        menu.add(removeGoal);
        menu.addSeparator();
        menu.add(option(
                "Larger mover", KeyEvent.VK_CLOSE_BRACKET, "By a cell", mover -> mover.withSize(mover.size() + 1)));
        menu.add(option(
                "Smaller mover", KeyEvent.VK_OPEN_BRACKET, "By a cell", mover -> mover.withSize(mover.size() - 1)));
        List.of(diagonals, nearest, smooth, sight).forEach(each -> menu.add(new JCheckBoxMenuItem(each)));
        menu.addSeparator();
        List.of(chase, flee, watch).forEach(each -> menu.add(new JCheckBoxMenuItem(each)));
        raceActions().forEach(menu::add);
        return menu;
    }

    private Action option(String name, int key, String tip, UnaryOperator<Mover> change) {
        return action(name, key(key), tip, () -> editor.setMover(change.apply(editor.mover())));
    }

    private Cell aim() {
        return canvas.cellNearest(canvas.focus());
    }

    private void addGoal() {
        try {
            editor.addGoal(aim());
            status.tell("The route goes to the nearest goal. A right click removes one.");
        } catch (Refusal tooMany) {
            status.warn(Figures.sentence(Failures.explain(tooMany)));
        }
    }

    private void removeGoal() {
        editor.remove(canvas.hand()
                .pointer()
                .flatMap(canvas::pinAt)
                .orElse(editor.pins().lastGoal()));
    }

    private void switchSight() {
        editor.showSight(!editor.showsSight());
    }

    private void show(Flow flow) {
        if (editor.shows(flow)) {
            editor.hideField();
            status.tell(" ");
        } else {
            editor.showField(flow);
            status.tell(
                    Flow.coversAllOf(editor.maze())
                            ? "The nearer a goal, the lighter the colour. Arrows show from near."
                            : "On so large a map the field ends at a distance of " + Flow.RANGE + ".");
        }
    }

    private void watch() {
        if (editor.race().isPresent()) {
            editor.stopWatching();
        } else {
            editor.watch();
            status.tell("In each round, each search expands one cell.");
        }
    }

    private void pause() {
        editor.setPaused(!editor.isPaused());
    }

    private static JCheckBox box(Action action) {
        return Widgets.unfocused(new JCheckBox(action));
    }

    private static JToggleButton toggle(Action action) {
        return Widgets.unfocused(new JToggleButton(action));
    }
}
