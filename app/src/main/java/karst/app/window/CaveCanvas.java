package karst.app.window;

import java.awt.Graphics2D;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.swing.SwingUtilities;
import karst.app.game.Input;
import karst.app.game.Session;
import karst.view.WorldCanvas;
import karst.wumpus.Direction;

/** Shows a {@link Landscape}, in units of a room, and says what a click on it means. */
@SuppressWarnings("serial") // Components are never serialised.
final class CaveCanvas extends WorldCanvas {
    private static final double CLOSEST_VIEW = 2;

    /** A click this near the middle of the room is on the hunter; further out, it is on a door or beyond. */
    private static final double ON_HUNTER = 0.3;

    private final Landscape landscape;
    private final Consumer<Input> inputs;

    CaveCanvas(Moment first, Consumer<Input> inputs) {
        super(CLOSEST_VIEW);
        this.landscape = new Landscape(first);
        this.inputs = inputs;
    }

    void show(Moment moment) {
        Session before = landscape.moment().session();
        Session now = moment.session();
        if (now.game() != before.game() || now.armed() != before.armed()) {
            resetPan();
        }
        if (now.isDecided() != before.isDecided() || !now.deal().equals(before.deal())) {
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
        return meaningOf(point).isPresent();
    }

    @Override
    protected void clicked(Point2D point, MouseEvent release) {
        if (SwingUtilities.isRightMouseButton(release)) {
            inputs.accept(Input.BOW);
        } else {
            // The second half of a double click on a room lands on the hunter, who has just walked there.
            meaningOf(point)
                    .filter(input -> input != Input.BOW || release.getClickCount() < 2)
                    .ifPresent(inputs);
        }
    }

    private Optional<Input> meaningOf(Point2D point) {
        Session session = landscape.moment().session();
        if (session.mode() != Session.Mode.PLAY) {
            return Optional.of(Input.BACK);
        }
        if (session.isDecided()) {
            return Optional.empty();
        }
        Point2D hunter = Moment.middleOf(landscape.hunter().room());
        Point2D offset = new Point2D.Double(point.getX() - hunter.getX(), point.getY() - hunter.getY());
        if (offset.distance(0, 0) < ON_HUNTER) {
            return Optional.of(Input.BOW);
        }
        return Arrays.stream(Direction.values())
                .filter(way -> RoomShape.strip(way, 0.5, 1.5, -0.5, 0.5).contains(offset)
                        || RoomShape.strip(way, 0, 0.5, -0.2, 0.2).contains(offset))
                .map(Input::toward)
                .findFirst();
    }
}
