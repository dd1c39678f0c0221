package karst.editor.window;

import static karst.editor.window.EditorWidgets.action;
import static karst.editor.window.EditorWidgets.key;
import static karst.editor.window.EditorWidgets.shiftKey;
import static karst.editor.window.EditorWidgets.sign;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JToggleButton;
import javax.swing.KeyStroke;
import karst.editor.model.EditorModel;
import karst.editor.model.StatusText;
import karst.editor.search.FieldDirection;
import karst.editor.search.MoverOption;
import karst.editor.search.MoverSettings;
import karst.editor.search.Pin;
import karst.editor.search.Reach;
import karst.io.Failures;
import karst.maze.Cell;
import karst.path.Moves;
import karst.text.Refusal;

/** The actions on the route and the searches, with their menu and tool bar. */
final class RouteActions {
    private final EditorModel model;
    private final MapCanvas canvas;
    private final StatusBar status;
    private final RulesPanel rulesPanel;
    private final Action rules;
    private final Action addGoal;
    private final Action removeGoal;
    private final Action diagonals;
    private final Action nearest;
    private final Action smooth;
    private final Action sight;
    private final Action range;
    private final Action view;
    private final Action chase;
    private final Action flee;
    private final Action race;
    private final Action pause;
    private final Action step;
    private final Action again;

    RouteActions(EditorModel model, MapCanvas canvas, StatusBar status, RulesPanel rulesPanel) {
        this.model = model;
        this.canvas = canvas;
        this.status = status;
        this.rulesPanel = rulesPanel;
        rules = action(
                "Move rules",
                shiftKey(KeyEvent.VK_M),
                "Choose squares or hexes, corners, joined edges and the traveller's size",
                this::toggleRules);
        addGoal = action(
                "Add goal", shiftKey(KeyEvent.VK_G), "Add a G at the pointer; the nearest one counts", this::addGoal);
        removeGoal = action(
                "Remove goal", key(KeyEvent.VK_DELETE), "Remove the G at the pointer, or the newest", this::removeGoal);
        diagonals = option(
                "Diagonal steps",
                key(KeyEvent.VK_D),
                "Let the route step in eight directions, and not only four",
                mover -> mover.withMoves(mover.moves() == Moves.FOUR ? Moves.EIGHT : Moves.FOUR));
        nearest = option(
                "Partial route",
                key(KeyEvent.VK_N),
                "If no goal can be reached, go as near as possible",
                mover -> mover.withNearest(!mover.nearest()));
        smooth = option(
                "Smooth route",
                key(KeyEvent.VK_M),
                "Straighten the route into lines at any angle",
                mover -> mover.withSmoothing(!mover.smoothing()));
        sight = action(
                "Line of sight", key(KeyEvent.VK_L), "Show which goals can be seen from the start", this::toggleSight);
        range = action(
                "Move range",
                shiftKey(KeyEvent.VK_R),
                "Show how far one gets from the start for a given cost",
                () -> show(Reach.Kind.RANGE));
        view = action(
                "Field of view",
                key(KeyEvent.VK_V),
                "Show what can be seen from the start",
                () -> show(Reach.Kind.VIEW));
        chase = action(
                "Chase goals",
                shiftKey(KeyEvent.VK_C),
                "Show the way to the nearest goal from every cell",
                () -> show(FieldDirection.CHASE));
        flee = action(
                "Flee goals",
                shiftKey(KeyEvent.VK_F),
                "Show the way to run from every cell, if the goals are threats",
                () -> show(FieldDirection.FLEE));
        race = action(
                "Watch searches",
                key(KeyEvent.VK_W),
                "Watch three algorithms look for the route: Dijkstra, A* and jump point search",
                this::toggleRace);
        pause = action("Pause", key(KeyEvent.VK_SPACE), "Hold the watched searches, or go on", this::togglePause);
        step = action("Step", sign('.'), "Let each of those searches look at one more cell", model::stepRace);
        again = action("Restart", key(KeyEvent.VK_A), "Start those searches again", model::startRace);
    }

    /** Updates each control from the model. */
    void refresh() {
        boolean racing = model.race().filter(running -> !running.isOver()).isPresent();
        MoverSettings mover = model.mover();
        Reach.Kind around = model.surroundings().shown().orElse(null);
        rules.putValue(Action.SELECTED_KEY, rulesPanel.isVisible());
        removeGoal.setEnabled(model.pins().canRemove(Pin.GOAL));
        diagonals.putValue(
                Action.SELECTED_KEY,
                mover.moves() != Moves.FOUR && !mover.moves().isHex());
        diagonals.setEnabled(mover.moves().isSquare());
        nearest.putValue(Action.SELECTED_KEY, mover.nearest());
        smooth.putValue(Action.SELECTED_KEY, mover.smoothing());
        Optional<String> unsmooth = MoverOption.SMOOTHING.obstacle(mover.moves(), model.maze());
        smooth.setEnabled(unsmooth.isEmpty());
        smooth.putValue(
                Action.SHORT_DESCRIPTION, unsmooth.map(StatusText::sentence).orElse(EditorWidgets.tipOf(smooth)));
        sight.putValue(Action.SELECTED_KEY, model.surroundings().showsSight());
        range.putValue(Action.SELECTED_KEY, around == Reach.Kind.RANGE);
        view.putValue(Action.SELECTED_KEY, around == Reach.Kind.VIEW);
        chase.putValue(Action.SELECTED_KEY, model.shows(FieldDirection.CHASE));
        flee.putValue(Action.SELECTED_KEY, model.shows(FieldDirection.FLEE));
        race.putValue(Action.SELECTED_KEY, model.race().isPresent());
        pause.putValue(Action.NAME, racing && model.isPaused() ? "Play" : "Pause");
        pause.setEnabled(racing);
        step.setEnabled(racing);
        again.setEnabled(model.race().isPresent());
    }

    List<Action> raceActions() {
        return List.of(pause, step, again);
    }

    JComponent bar() {
        return new WrappingBar(0)
                .group(List.of(toggle(rules), EditorWidgets.unfocused(new JButton(addGoal))))
                .group(List.of(box(nearest), box(smooth), box(sight)))
                .group(List.of(toggle(range), toggle(view), toggle(chase), toggle(flee), toggle(race)));
    }

    JMenu menu() {
        JMenu menu = EditorWidgets.menu("Route");
        menu.add(action(
                "Put start at pointer",
                key(KeyEvent.VK_S),
                "Move S, where the route begins",
                () -> model.move(Pin.START, cellAtPointer())));
        menu.add(action(
                "Put goal at pointer",
                key(KeyEvent.VK_G),
                "Move G, where the route ends",
                () -> model.move(Pin.GOAL, cellAtPointer())));
        menu.add(addGoal);
        menu.add(removeGoal);
        menu.addSeparator();
        menu.add(option(
                "Larger traveller",
                sign(']'),
                "Find the route for someone a cell larger, who needs wider gaps",
                mover -> grown(mover, 1)));
        menu.add(option(
                "Smaller traveller",
                sign('['),
                "Find the route for someone a cell smaller",
                mover -> grown(mover, -1)));
        List.of(rules, diagonals, nearest, smooth, sight).forEach(each -> menu.add(new JCheckBoxMenuItem(each)));
        menu.addSeparator();
        List.of(range, view, chase, flee, race).forEach(each -> menu.add(new JCheckBoxMenuItem(each)));
        raceActions().forEach(menu::add);
        return menu;
    }

    private Action option(String name, KeyStroke key, String tip, UnaryOperator<MoverSettings> change) {
        return action(name, key, tip, () -> model.setMover(change.apply(model.mover())));
    }

    private Cell cellAtPointer() {
        return canvas.cellNearest(canvas.focus());
    }

    private void addGoal() {
        try {
            model.addGoal(cellAtPointer());
            status.inform("The route goes to the nearest goal. A right click removes one.");
        } catch (Refusal tooMany) {
            status.warn(StatusText.sentence(Failures.explain(tooMany)));
        }
    }

    private void removeGoal() {
        model.remove(canvas.toolController()
                .pointer()
                .flatMap(canvas::pinAt)
                .orElse(model.pins().lastGoal()));
    }

    private void toggleSight() {
        model.changeSurroundings(around -> around.showSight(!around.showsSight()));
    }

    private void toggleRules() {
        rulesPanel.setVisible(!rulesPanel.isVisible());
        canvas.revalidate();
        refresh();
    }

    private void show(Reach.Kind kind) {
        model.changeSurroundings(around -> around.show(around.shown().equals(Optional.of(kind)) ? null : kind));
        status.inform(" ");
    }

    private void show(FieldDirection direction) {
        if (model.shows(direction)) {
            model.hideField();
            status.inform(" ");
        } else {
            model.showField(direction);
            status.inform(
                    FieldDirection.coversAllOf(model.maze())
                            ? "The nearer a goal, the lighter the colour. Arrows show from near."
                            : "On so large a map the field ends at a distance of " + FieldDirection.RANGE + ".");
        }
    }

    private void toggleRace() {
        if (model.race().isPresent()) {
            model.stopRace();
        } else {
            model.startRace();
            status.inform("In each round, each search expands one cell.");
        }
    }

    private void togglePause() {
        model.setPaused(!model.isPaused());
    }

    private static MoverSettings grown(MoverSettings mover, int cells) {
        return mover.withSize(mover.width() + cells, mover.height() + cells);
    }

    private static JCheckBox box(Action action) {
        return EditorWidgets.unfocused(new JCheckBox(action));
    }

    private static JToggleButton toggle(Action action) {
        return EditorWidgets.unfocused(new JToggleButton(action));
    }
}
