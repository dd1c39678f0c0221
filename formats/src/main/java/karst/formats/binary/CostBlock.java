package karst.formats.binary;

import java.nio.ByteBuffer;
import karst.formats.file.InvalidFileException;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.CostMap;

/**
 * A record of a {@link KarstFormat}'s costs: a rectangle of whole squares that all have one pattern. A fill of any size
 * is at most nine of them: its inside, its edges and its corners.
 */
record CostBlock(Area area, CostPattern pattern) {
    static final int LONGEST_RECORD = 4 * Integer.BYTES + CostPattern.MOST_BYTES;

    private static final int SIDE = CostPattern.SIDE;

    /** Reads the next record of the current section, which must lie on the squares of this map. */
    static CostBlock read(SectionReader sections, CostMap costs) throws InvalidFileException {
        ByteBuffer body = sections.body();
        Cell first = new Cell(body.getInt(), body.getInt());
        Cell last = new Cell(body.getInt(), body.getInt());
        if (!spansSquares(first.row(), last.row(), costs.getHeight())
                || !spansSquares(first.col(), last.col(), costs.getWidth())) {
            throw sections.error(
                    "has costs from " + first + " to " + last + ", which are not whole squares of the maze");
        }
        return new CostBlock(Area.between(first, last), CostPattern.read(sections));
    }

    private static boolean spansSquares(int first, int last, int size) {
        return first >= 0
                && first <= last
                && last < size
                && first % SIDE == 0
                && (last % SIDE == SIDE - 1 || last == size - 1);
    }

    void writeTo(ByteBuffer section) {
        section.putInt(area.top()).putInt(area.left()).putInt(area.bottom()).putInt(area.right());
        pattern.writeTo(section);
    }

    /** Tells whether the two make one block, with the other to the east or to the south. */
    boolean joins(CostBlock other) {
        Area next = other.area;
        boolean east = next.left() - 1 == area.right() && next.top() == area.top() && next.bottom() == area.bottom();
        boolean south = next.top() - 1 == area.bottom() && next.left() == area.left() && next.right() == area.right();
        return (east || south) && pattern.equals(other.pattern);
    }

    CostBlock joinedTo(CostBlock other) {
        return new CostBlock(new Area(area.top(), area.left(), other.area.bottom(), other.area.right()), pattern);
    }

    /** Returns about how much heap it takes in a cost map. It is a double, since a long could overflow. */
    double bytesInMemory() {
        long down = (area.bottom() - area.top()) / SIDE + 1L;
        long across = (area.right() - area.left()) / SIDE + 1L;
        return (double) (down * across) * pattern.bytesInMemory();
    }

    void paint(CostMap costs) {
        for (long top = area.top(); top <= area.bottom(); top += SIDE) {
            for (long left = area.left(); left <= area.right(); left += SIDE) {
                int bottom = (int) Math.min(top + SIDE - 1, area.bottom());
                int right = (int) Math.min(left + SIDE - 1, area.right());
                pattern.paint(new Area((int) top, (int) left, bottom, right), costs);
            }
        }
    }
}
