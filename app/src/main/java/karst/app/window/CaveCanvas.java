package karst.app.window;

import java.awt.Graphics2D;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.util.function.Consumer;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.swing.SwingUtilities;
import karst.app.game.Input;
import karst.app.game.Session;
import karst.view.WorldCanvas;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.TunnelCave;
import karst.wumpus.engine.State;

/** Shows a {@link Landscape}, in units of a room, and says what a click on it means. */
@SuppressWarnings("serial") // Components are never serialised.
final class CaveCanvas extends WorldCanvas {
    private static final double CLOSEST_VIEW = 2;

    private final Landscape landscape;
    private final Consumer<Input> inputs;

    CaveCanvas(Moment first, Consumer<Input> inputs) {
        super(CLOSEST_VIEW);
        this.landscape = new Landscape(first);
        this.inputs = inputs;
    }

    void show(Moment moment) {
        Moment before = landscape.moment();
        if (!moment.state().hunter().equals(before.state().hunter())
                || !moment.session().hint().equals(before.session().hint())) {
            resetPan();
        }
        if (moment.session().isDecided() != before.session().isDecided()
                || !moment.state().level().equals(before.state().level())) {
            resetView();
        }
        landscape.show(moment);
        frame(moment.view());
    }

    Moment moment() {
        return landscape.moment();
    }

    /** A screen reader hears the canvas as a label, whose name the frame keeps up to date. */
    @Override
    public AccessibleContext getAccessibleContext() {
        if (accessibleContext == null) {
            accessibleContext = new AccessibleJComponent() {
                @Override
                public AccessibleRole getAccessibleRole() {
                    return AccessibleRole.LABEL;
                }
            };
        }
        return accessibleContext;
    }

    @Override
    protected void paintWorld(Graphics2D graphics) {
        landscape.draw(graphics, 1);
    }

    @Override
    protected void paintOverlay(Graphics2D graphics) {
        new OverlayPainter(graphics, getSize()).paint(landscape.moment());
    }

    @Override
    protected boolean isClickable(Point2D point) {
        State state = moment().state();
        int place = placeAt(point);
        return moment().session().mode() != Session.Mode.PLAY
                || (state.cave().isRoom(place)
                        && (state.cave() instanceof TunnelCave
                                || state.hasVisited(place)
                                || state.cave().exits(place).stream().anyMatch(state::hasVisited)));
    }

    @Override
    protected void clicked(Point2D point, MouseEvent release) {
        int place = placeAt(point);
        // The second half of a double click on a room lands on the hunter, who has just walked there.
        boolean isEcho = release.getClickCount() > 1 && !moment().session().armed();
        if (moment().session().mode() != Session.Mode.PLAY) {
            inputs.accept(Input.Key.ENTER);
        } else if (place != Cave.NOWHERE && (SwingUtilities.isRightMouseButton(release) || release.isControlDown())) {
            inputs.accept(new Input.Mark(place));
        } else if (place != Cave.NOWHERE && !isEcho) {
            inputs.accept(new Input.Click(place));
        }
    }

    private int placeAt(Point2D point) {
        return moment().session().isDecided() ? Cave.NOWHERE : moment().survey().placeAt(point, moment().state());
    }
}
