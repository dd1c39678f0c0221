package karst.app.edit;

import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import karst.io.Failures;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.MazeException;
import karst.text.Refusal;
import org.jspecify.annotations.Nullable;

/** Turns the mouse on the map into edits: a stroke, a rectangle, or a pin that is carried. */
final class Hand extends MouseAdapter {
    private final Editor editor;
    private final MapCanvas canvas;
    private final Consumer<String> complaints;
    private Tool tool = Tool.PAINT;
    private Ink ink = Ink.WALL;
    private @Nullable Point pointer;
    private @Nullable Gesture gesture;

    /** What a press has begun. */
    private interface Gesture {
        void moveTo(Cell cell);

        default void finish() {}
    }

    Hand(Editor editor, MapCanvas canvas, Consumer<String> complaints) {
        this.editor = editor;
        this.canvas = canvas;
        this.complaints = complaints;
    }

    Tool tool() {
        return tool;
    }

    void take(Tool next) {
        tool = next;
        canvas.repaint();
    }

    Ink ink() {
        return ink;
    }

    /** Takes an ink, and with it a tool that draws. */
    void take(Ink next) {
        ink = next;
        take(tool == Tool.FILL || tool == Tool.CLEAR ? Tool.FILL : Tool.PAINT);
    }

    Optional<Point2D> pointer() {
        return Optional.ofNullable(pointer);
    }

    /** Returns the cell under the pointer, if that is on the map. */
    Optional<Cell> cellUnderPointer() {
        return pointer().filter(canvas::isOnMap).map(canvas::cellNearest);
    }

    /** Returns the rectangle that is being dragged out. */
    Optional<Area> selection() {
        return gesture instanceof Selection selection ? Optional.of(selection.area) : Optional.empty();
    }

    /** Returns the cells that a click would paint or erase. */
    Optional<Area> aim() {
        if (!tool.isBrush() || pointer == null || canvas.pinAt(pointer).isPresent()) {
            return Optional.empty();
        }
        return Brush.at(canvas.scale()).flatMap(brush -> cellUnderPointer().map(at -> brush.dab(editor.maze(), at)));
    }

    /** Tells whether a press is left to the canvas, to pan with. */
    boolean pans(MouseEvent press) {
        return SwingUtilities.isMiddleMouseButton(press)
                || press.isShiftDown()
                || (tool == Tool.PAN && canvas.pinAt(press.getPoint()).isEmpty());
    }

    /** Lets go of whatever is being dragged. A rectangle is dropped; what a stroke has painted stays. */
    void letGo() {
        gesture = null;
        editor.commit();
    }

    @Override
    public void mousePressed(MouseEvent press) {
        letGo();
        gesture = pans(press) ? null : begin(press);
        mouseDragged(press);
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        mouseMoved(event);
        attempt(begun -> begun.moveTo(canvas.cellNearest(event.getPoint())));
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        attempt(Gesture::finish);
        letGo();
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
                && SwingUtilities.isRightMouseButton(press)
                && editor.pins().canSpare(pin)) {
            editor.remove(pin);
            return null;
        }
        if (pin != null) {
            return cell -> editor.move(pin, cell);
        }
        Cell first = canvas.cellNearest(press.getPoint());
        boolean erase = tool.erases() != SwingUtilities.isRightMouseButton(press);
        if (!tool.isBrush()) {
            return new Selection(first, erase, canvas.isOnMap(press.getPoint()));
        }
        return canvas.isOnMap(press.getPoint()) ? new Stroke(first, erase) : null;
    }

    private void attempt(Consumer<Gesture> action) {
        try {
            Optional.ofNullable(gesture).ifPresent(action);
        } catch (Refusal | MazeException refused) {
            letGo();
            complaints.accept(Failures.explain(refused));
        }
    }

    private final class Stroke implements Gesture {
        private final boolean erase;
        private Cell last;

        /** The scale at the last dab. The brush is lifted while it changes, or a zoom could ask for a million dabs. */
        private double scale;

        Stroke(Cell first, boolean erase) {
            this.last = first;
            this.erase = erase;
        }

        @Override
        public void moveTo(Cell cell) {
            Brush brush = Brush.at(canvas.scale())
                    .orElseThrow(() -> new Refusal("a brush is too fine from so far: zoom in, or use Fill or Clear"));
            ink.apply(editor, brush.stroke(editor.maze(), scale == canvas.scale() ? last : cell, cell), erase);
            last = cell;
            scale = canvas.scale();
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
                ink.apply(editor, List.of(area), erase);
            }
        }
    }
}
