package karst.editor.tools;

import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import karst.editor.model.EditorModel;
import karst.editor.search.Pin;
import karst.io.Failures;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.MazeException;
import karst.text.Refusal;
import karst.view.map.Areas;
import karst.view.map.DrawnLink;
import org.jspecify.annotations.Nullable;

/**
 * Turns mouse gestures into edits: a brush stroke, a rectangle, a flood, a link, occupied cells, units, or the drag of
 * a pin.
 */
public final class ToolController extends MouseAdapter {
    private static final double CROWD_REACH_PIXELS = 24;
    private static final int LONGEST_CROWD_REACH = 10;

    private final EditorModel model;
    private final ToolCanvas canvas;
    private final Consumer<String> onRefusal;
    private Tool tool = Tool.PAINT;
    private Material material = Material.WALL;
    private int linkCost = 1;
    private @Nullable Point pointer;
    private @Nullable Gesture gesture;

    /** A drag in progress. */
    private interface Gesture {
        void moveTo(Cell cell);

        default void finish() {}
    }

    public ToolController(EditorModel model, ToolCanvas canvas, Consumer<String> onRefusal) {
        this.model = model;
        this.canvas = canvas;
        this.onRefusal = onRefusal;
    }

    public Tool tool() {
        return tool;
    }

    public void select(Tool next) {
        tool = next;
        canvas.repaint();
    }

    public Material material() {
        return material;
    }

    /** Selects a material, and with it a tool that draws. */
    public void select(Material next) {
        material = next;
        select(
                switch (tool) {
                    case FILL, CLEAR -> Tool.FILL;
                    case FLOOD -> Tool.FLOOD;
                    default -> Tool.PAINT;
                });
    }

    public int linkCost() {
        return linkCost;
    }

    /** Sets the cost of the links that are made from now on. */
    public void setLinkCost(int cost) {
        linkCost = cost;
    }

    /** Returns the link that is being dragged out. */
    public Optional<DrawnLink> newLink() {
        return gesture instanceof Linking linking ? linking.link() : Optional.empty();
    }

    public Optional<Point2D> pointer() {
        return Optional.ofNullable(pointer);
    }

    /** Returns the cell under the pointer, if that is on the map. */
    public Optional<Cell> cellUnderPointer() {
        return pointer().filter(canvas::isOnMap).map(canvas::cellNearest);
    }

    /** Returns the rectangle that is being dragged out. */
    public Optional<Area> selection() {
        return gesture instanceof Selection selection ? Optional.of(selection.area) : Optional.empty();
    }

    /** Returns the cells that a click would change. */
    public Optional<Area> brushArea() {
        if (pointer == null || canvas.pinAt(pointer).isPresent()) {
            return Optional.empty();
        }
        if (!tool.isBrush()) {
            return cellUnderPointer()
                    .filter(at -> tool.places() || tool == Tool.FLOOD)
                    .map(at -> tool == Tool.CROWD ? crowdStamp(at) : Area.between(at, at));
        }
        return Brush.at(canvas.scale()).flatMap(brush -> cellUnderPointer().map(at -> brush.stamp(model.maze(), at)));
    }

    /** Tells whether a press is left to the canvas, to pan with. */
    public boolean pans(MouseEvent press) {
        return MouseBinding.PAN.beginsWith(press)
                || (tool == Tool.PAN && canvas.pinAt(press.getPoint()).isEmpty());
    }

    /** Ends any drag. A rectangle is dropped; what a stroke has painted stays. */
    public void endDrag() {
        gesture = null;
        model.commit();
    }

    @Override
    public void mousePressed(MouseEvent press) {
        endDrag();
        gesture = pans(press) ? null : begin(press);
        mouseDragged(press);
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        mouseMoved(event);
        withGesture(begun -> begun.moveTo(canvas.cellNearest(event.getPoint())));
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        // A busy desktop may skip the last motion before the release.
        mouseDragged(event);
        withGesture(Gesture::finish);
        endDrag();
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        pointer = event.getPoint();
        canvas.repaint();
    }

    @Override
    public void mouseEntered(MouseEvent event) {
        mouseMoved(event);
    }

    @Override
    public void mouseExited(MouseEvent event) {
        pointer = null;
        canvas.repaint();
    }

    private @Nullable Gesture begin(MouseEvent press) {
        Pin pin = canvas.pinAt(press.getPoint()).orElse(null);
        if (pin != null
                && MouseBinding.REMOVE_GOAL.beginsWith(press)
                && model.pins().canRemove(pin)) {
            model.remove(pin);
            return null;
        }
        if (pin != null && MouseBinding.MOVE_PIN.beginsWith(press)) {
            return cell -> model.move(pin, cell);
        }
        Cell first = canvas.cellNearest(press.getPoint());
        boolean erase = tool.erases() != SwingUtilities.isRightMouseButton(press);
        if (tool.places()) {
            return canvas.isOnMap(press.getPoint()) ? beginPlacing(first, erase) : null;
        }
        if (tool == Tool.FLOOD) {
            return canvas.isOnMap(press.getPoint()) ? new Flooding(first, erase) : null;
        }
        if (!tool.isBrush()) {
            return new Selection(first, erase, canvas.isOnMap(press.getPoint()));
        }
        return canvas.isOnMap(press.getPoint()) ? new Stroke(first, erase) : null;
    }

    private Gesture beginPlacing(Cell first, boolean erase) {
        if (tool == Tool.CROWD) {
            return new CrowdStroke(first, erase);
        }
        if (tool == Tool.OCCUPY) {
            return cell -> model.place(placed -> placed.withOccupied(List.of(cell), !erase));
        }
        return erase ? cell -> model.place(placed -> placed.withoutLinksAt(cell)) : new Linking(first);
    }

    /** Returns the cells that one click drops units on: more, the smaller they are drawn. */
    private Area crowdStamp(Cell cell) {
        double reach = Math.max(1, Math.min(LONGEST_CROWD_REACH, Math.rint(CROWD_REACH_PIXELS / canvas.scale())));
        Area whole = Areas.whole(model.maze());
        return Area.between(
                Areas.nearest(whole, cell.row() - reach, cell.col() - reach),
                Areas.nearest(whole, cell.row() + reach, cell.col() + reach));
    }

    private void withGesture(Consumer<Gesture> action) {
        try {
            Optional.ofNullable(gesture).ifPresent(action);
        } catch (Refusal | MazeException refused) {
            endDrag();
            onRefusal.accept(Failures.explain(refused));
        }
    }

    private final class Stroke implements Gesture {
        private final boolean erase;
        private Cell last;

        /**
         * The scale at the last stamp. The brush is lifted while it changes, or a zoom could ask for a million stamps.
         */
        private double scale;

        Stroke(Cell first, boolean erase) {
            this.last = first;
            this.erase = erase;
        }

        @Override
        public void moveTo(Cell cell) {
            Brush brush = Brush.at(canvas.scale())
                    .orElseThrow(() ->
                            new Refusal("a brush is too fine from so far: zoom in, or use Fill box or Clear box"));
            Cell from = scale == canvas.scale() ? last : cell;
            material.apply(model, brush.stroke(model.maze(), model.mover().moves(), from, cell), erase);
            last = cell;
            scale = canvas.scale();
        }
    }

    private final class CrowdStroke implements Gesture {
        private final boolean erase;
        private Cell last;

        /** The scale at the last stamp. No line is drawn while it changes, or from too far for a brush. */
        private double scale;

        CrowdStroke(Cell first, boolean erase) {
            this.last = first;
            this.erase = erase;
        }

        @Override
        public void moveTo(Cell cell) {
            Cell from = scale == canvas.scale() && Brush.at(scale).isPresent() ? last : cell;
            last = cell;
            scale = canvas.scale();
            List<Area> line = new Brush(0).stroke(model.maze(), model.mover().moves(), from, cell);
            model.changeCrowd(crowd -> stampAlong(line, erase ? crowd::remove : crowd::drop));
        }

        /** Hands over only what each stamp adds to the last, as they overlap by all but an edge. */
        private void stampAlong(List<Area> line, Consumer<List<Cell>> stamper) {
            Area before = crowdStamp(Areas.first(line.get(0)));
            stamper.accept(before.cells());
            for (Area step : line) {
                Area stamp = crowdStamp(Areas.first(step));
                Brush.beyond(before, stamp).forEach(edge -> stamper.accept(edge.cells()));
                before = stamp;
            }
        }
    }

    private final class Flooding implements Gesture {
        private final Cell first;
        private final boolean erase;

        Flooding(Cell first, boolean erase) {
            this.first = first;
            this.erase = erase;
        }

        @Override
        public void moveTo(Cell cell) {
            // A click that slips still means the cell that was pressed.
        }

        @Override
        public void finish() {
            material.flood(model, first, erase);
        }
    }

    private final class Linking implements Gesture {
        private final Cell from;
        private Cell to;

        Linking(Cell from) {
            this.from = from;
            this.to = from;
        }

        Optional<DrawnLink> link() {
            return from.equals(to) ? Optional.empty() : Optional.of(new DrawnLink(from, to));
        }

        @Override
        public void moveTo(Cell cell) {
            to = cell;
        }

        @Override
        public void finish() {
            link().ifPresent(link -> model.place(placed -> placed.withLink(link, linkCost)));
        }
    }

    private final class Selection implements Gesture {
        private final Cell anchor;
        private final boolean erase;
        private final boolean beganOnMap;
        private Area area;

        Selection(Cell anchor, boolean erase, boolean beganOnMap) {
            this.anchor = anchor;
            this.erase = erase;
            this.beganOnMap = beganOnMap;
            this.area = Area.between(anchor, anchor);
        }

        @Override
        public void moveTo(Cell cell) {
            area = Area.between(anchor, cell);
        }

        @Override
        public void finish() {
            if (beganOnMap || Areas.cells(area) > 1) {
                material.apply(model, List.of(area), erase);
            }
        }
    }
}
