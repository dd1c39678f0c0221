package karst.wumpus.desktop.window;

import java.awt.Graphics2D;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.util.function.Consumer;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.swing.SwingUtilities;
import karst.view.WorldCanvas;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.TunnelCave;
import karst.wumpus.desktop.animation.AnimationFrame;
import karst.wumpus.desktop.animation.CameraFraming;
import karst.wumpus.desktop.paint.CanvasParts;
import karst.wumpus.desktop.paint.CardPainter;
import karst.wumpus.desktop.paint.Landscape;
import karst.wumpus.ui.controller.Input;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.view.VisibleCave;

/** The canvas that shows a {@link Landscape}, in units of a room, and turns clicks into inputs. */
@SuppressWarnings("serial") // Components are never serialised.
final class CaveCanvas extends WorldCanvas {
    private static final double CLOSEST_VIEW = 2;

    private final Landscape landscape;
    private final Consumer<Input> inputs;

    CaveCanvas(AnimationFrame first, Consumer<Input> inputs) {
        super(CLOSEST_VIEW);
        this.landscape = new Landscape(first);
        this.inputs = inputs;
        MouseAdapter hovering = new MouseAdapter() {
            @Override
            public void mouseMoved(MouseEvent event) {
                hover(placeAt(toWorld(event.getPoint())));
            }

            @Override
            public void mouseExited(MouseEvent event) {
                hover(Cave.NOWHERE);
            }
        };
        addMouseListener(hovering);
        addMouseMotionListener(hovering);
    }

    void show(AnimationFrame frame) {
        AnimationFrame before = landscape.frame();
        if (!frame.visible().hunter().equals(before.visible().hunter())
                || !frame.view().hint().equals(before.view().hint())) {
            resetPan();
        }
        if (frame.view().isDecided() != before.view().isDecided()
                || !frame.visible().isSameLevel(before.visible())) {
            resetView();
        }
        if (!frame.view().pending().equals(before.view().pending())
                || !frame.visible().isEquallyExplored(before.visible())) {
            landscape.hover(Cave.NOWHERE);
        }
        landscape.show(frame);
        frame(parts().framing(frame.viewport()));
    }

    @Override
    public void setBounds(int x, int y, int width, int height) {
        super.setBounds(x, y, width, height);
        frame(parts().framing(shownFrame().viewport()));
    }

    private CanvasParts parts() {
        return CanvasParts.of(getSize(), CameraFraming.shapeOf(shownFrame().layout()));
    }

    private void hover(int place) {
        if (landscape.hover(place)) {
            repaint();
        }
    }

    AnimationFrame shownFrame() {
        return landscape.frame();
    }

    /** A screen reader hears the canvas as a label, whose name the window keeps up to date. */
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
        new CardPainter(graphics, getSize()).paint(landscape.frame(), parts());
    }

    @Override
    protected boolean isClickable(Point2D point) {
        VisibleCave visible = shownFrame().visible();
        int place = placeAt(point);
        return shownFrame().view().mode() != GameViewState.Mode.PLAY
                || (visible.cave().isRoom(place)
                        && (visible.cave() instanceof TunnelCave
                                || visible.hasVisited(place)
                                || visible.isOnFrontier(place)));
    }

    @Override
    protected void clicked(Point2D point, MouseEvent release) {
        int place = placeAt(point);
        // The second half of a double click on a room lands on the hunter, who has just walked there.
        boolean isEcho = release.getClickCount() > 1 && !shownFrame().view().armed();
        if (shownFrame().view().mode() != GameViewState.Mode.PLAY) {
            inputs.accept(Input.Key.ENTER);
        } else if (place != Cave.NOWHERE && (SwingUtilities.isRightMouseButton(release) || release.isControlDown())) {
            inputs.accept(new Input.NextMark(place));
        } else if (place != Cave.NOWHERE && !isEcho) {
            inputs.accept(new Input.Click(place));
        }
    }

    private int placeAt(Point2D point) {
        return shownFrame().view().isDecided()
                ? Cave.NOWHERE
                : shownFrame().layout().placeAt(point, shownFrame().visible());
    }
}
