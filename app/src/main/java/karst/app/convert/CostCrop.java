package karst.app.convert;

import java.util.LinkedHashSet;
import java.util.Set;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.CostMap;

/** Cuts a rectangle out of a map's costs. It works square by square of the result, so that even ground stays small. */
final class CostCrop {
    /** Of the squares that a {@link CostMap} stores. */
    private static final int SIDE = 32;

    private final CostMap whole;
    private final Area area;
    private final CostMap part;

    private CostCrop(CostMap whole, Area area) {
        this.whole = whole;
        this.area = area;
        this.part = new CostMap(area.right() - area.left() + 1, area.bottom() - area.top() + 1);
    }

    static CostMap of(CostMap whole, Area area) {
        CostCrop crop = new CostCrop(whole, area);
        crop.squaresWithCosts().forEach(crop::copy);
        return crop.part;
    }

    /** Returns their north-west corners. A stored area is no larger than a square, so its own corners find them all. */
    private Set<Cell> squaresWithCosts() {
        Set<Cell> corners = new LinkedHashSet<>();
        for (Area stored : whole.storedAreas()) {
            stored.overlap(area).ifPresent(kept -> {
                corners.add(squareOf(kept.top(), kept.left()));
                corners.add(squareOf(kept.top(), kept.right()));
                corners.add(squareOf(kept.bottom(), kept.left()));
                corners.add(squareOf(kept.bottom(), kept.right()));
            });
        }
        return corners;
    }

    private Cell squareOf(int row, int col) {
        return new Cell((row - area.top()) / SIDE * SIDE, (col - area.left()) / SIDE * SIDE);
    }

    private void copy(Cell first) {
        Cell last = new Cell(
                Math.min(first.row() + (SIDE - 1), part.getHeight() - 1),
                Math.min(first.col() + (SIDE - 1), part.getWidth() - 1));
        part.fill(first, last, costAt(last.row(), last.col()));
        for (int row = first.row(); row <= last.row(); row++) {
            for (int col = first.col(); col <= last.col(); col++) {
                part.set(row, col, costAt(row, col));
            }
        }
    }

    private double costAt(int row, int col) {
        return whole.get(area.top() + row, area.left() + col);
    }
}
