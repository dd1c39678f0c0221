package karst.formats.binary;

import java.nio.ByteBuffer;
import java.util.Arrays;
import karst.formats.file.InvalidFileException;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.CostMap;

/** The costs of a square of 32 x 32 cells, as a palette and for each cell a place in it, in as few bits as will do. */
final class CostPattern {
    static final int SIDE = 32;

    private static final int CELLS = SIDE * SIDE;

    static final int MOST_BYTES = Short.BYTES + CELLS * Double.BYTES + bytesOfPlaces(CELLS);

    /** What a {@link CostMap} takes for a square, before any cells. */
    private static final int BYTES_PER_SQUARE = 128;

    private final double[] palette;

    /** Row by row, the lowest bit first. Empty if there is only one cost. */
    private final byte[] places;

    private CostPattern(double[] palette, byte[] places) {
        this.palette = palette;
        this.places = places;
    }

    /** Reads one of a map's stored areas. Where the map's edge cuts it short, its last row and column are repeated. */
    static CostPattern of(CostMap costs, Area square) {
        double[] cells = new double[CELLS];
        boolean even = true;
        for (int cell = 0; cell < CELLS; cell++) {
            int row = Math.min(square.top() + cell / SIDE, square.bottom());
            cells[cell] = costs.get(row, Math.min(square.left() + cell % SIDE, square.right()));
            even &= cells[cell] == cells[0];
        }
        return even ? new CostPattern(new double[] {cells[0]}, new byte[0]) : packed(cells);
    }

    private static CostPattern packed(double[] cells) {
        double[] palette = Arrays.stream(cells).distinct().sorted().toArray();
        int bits = bitsPerPlace(palette.length);
        byte[] places = new byte[bytesOfPlaces(palette.length)];
        for (int cell = 0; cell < CELLS; cell++) {
            int place = Arrays.binarySearch(palette, cells[cell]);
            for (int bit = 0; bit < bits; bit++) {
                int at = cell * bits + bit;
                places[at / Byte.SIZE] |= (byte) ((place >> bit & 1) << (at % Byte.SIZE));
            }
        }
        return new CostPattern(palette, places);
    }

    /** Reads on in the current section. */
    static CostPattern read(SectionReader sections) throws InvalidFileException {
        ByteBuffer body = sections.body();
        int count = Short.toUnsignedInt(body.getShort());
        if (count < 1 || count > CELLS) {
            throw sections.error("has " + count + " costs in a square of " + CELLS + " cells");
        }
        CostPattern pattern = new CostPattern(new double[count], new byte[bytesOfPlaces(count)]);
        for (int place = 0; place < count; place++) {
            double cost = body.getDouble();
            if (!(cost >= 0 && cost <= CostMap.HIGHEST_COST) && cost != Double.POSITIVE_INFINITY) {
                throw sections.error("has the cost " + cost + ", but a cost is from 0 to 10^12, or infinite");
            }
            pattern.palette[place] = cost;
        }
        body.get(pattern.places);
        for (int cell = 0; cell < CELLS; cell++) {
            if (pattern.placeOf(cell) >= count) {
                throw sections.error("names cost " + pattern.placeOf(cell) + " in a square that has " + count);
            }
        }
        return pattern;
    }

    void writeTo(ByteBuffer section) {
        section.putShort((short) palette.length);
        Arrays.stream(palette).forEach(section::putDouble);
        section.put(places);
    }

    /** Returns about how much heap a square of these costs takes in a cost map. */
    int bytesInMemory() {
        if (palette.length == 1) {
            return BYTES_PER_SQUARE;
        }
        boolean small = Arrays.stream(palette).allMatch(cost -> cost == Byte.toUnsignedInt((byte) cost));
        return BYTES_PER_SQUARE + CELLS * (small ? 1 : Double.BYTES);
    }

    /** Sets a square of a map, or as much of one as the map's edge leaves. */
    void paint(Area square, CostMap costs) {
        if (palette.length == 1) {
            costs.fill(new Cell(square.top(), square.left()), new Cell(square.bottom(), square.right()), palette[0]);
            return;
        }
        for (int row = square.top(); row <= square.bottom(); row++) {
            for (int col = square.left(); col <= square.right(); col++) {
                costs.set(row, col, palette[placeOf(row % SIDE * SIDE + col % SIDE)]);
            }
        }
    }

    private int placeOf(int cell) {
        int bits = bitsPerPlace(palette.length);
        int place = 0;
        for (int bit = 0; bit < bits; bit++) {
            int at = cell * bits + bit;
            place |= (places[at / Byte.SIZE] >> (at % Byte.SIZE) & 1) << bit;
        }
        return place;
    }

    private static int bitsPerPlace(int costs) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(costs - 1);
    }

    private static int bytesOfPlaces(int costs) {
        return CELLS / Byte.SIZE * bitsPerPlace(costs);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof CostPattern pattern
                && Arrays.equals(palette, pattern.palette)
                && Arrays.equals(places, pattern.places);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(palette) + Arrays.hashCode(places);
    }
}
