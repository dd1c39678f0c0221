package karst.sight;

/**
 * A quadrant of squares or diamonds, or a sextant of hexes, in axial coordinates {@code (r, q)} around the viewer.
 * The cell at a depth and a column is {@code depth * outward + column * sideways}. A depth {@code d} has the columns
 * from {@code d * lowestSlope} to {@code d}.
 */
record Sector(int outwardR, int outwardQ, int sidewaysR, int sidewaysQ, int lowestSlope) {

    /** Takes the two steps, at right angles, that cross the sides of a cell. */
    static Sector[] quadrants(int oneR, int oneQ, int otherR, int otherQ) {
        return new Sector[] {
            new Sector(oneR, oneQ, otherR, otherQ, -1),
            new Sector(-oneR, -oneQ, otherR, otherQ, -1),
            new Sector(otherR, otherQ, oneR, oneQ, -1),
            new Sector(-otherR, -otherQ, oneR, oneQ, -1)
        };
    }

    /** Each runs out toward one neighbour, and sideways along the ring of hexes at that distance. */
    static Sector[] sextants() {
        return new Sector[] {
            new Sector(0, 1, 1, -1, 0),
            new Sector(1, 0, 0, -1, 0),
            new Sector(1, -1, -1, 0, 0),
            new Sector(0, -1, -1, 1, 0),
            new Sector(-1, 0, 0, 1, 0),
            new Sector(-1, 1, 1, 0, 0)
        };
    }

    int rAt(int depth, int column) {
        return depth * outwardR + column * sidewaysR;
    }

    int qAt(int depth, int column) {
        return depth * outwardQ + column * sidewaysQ;
    }

    int depthOf(int r, int q) {
        return (r * sidewaysQ - q * sidewaysR) / determinant();
    }

    int columnOf(int r, int q) {
        return (q * outwardR - r * outwardQ) / determinant();
    }

    private int determinant() {
        return outwardR * sidewaysQ - outwardQ * sidewaysR;
    }
}
