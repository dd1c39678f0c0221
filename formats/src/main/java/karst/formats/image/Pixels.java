package karst.formats.image;

import java.io.IOException;

/** The pixels of a picture, which can be scanned more than once. Each is given as a {@link GreyScale} shade. */
interface Pixels {
    /** Pixels are passed on at most so many at a time, since a single row may be very long. */
    int PIECE = 4_096;

    /** Takes a piece of a row. */
    interface Visitor {
        void visit(int row, int left, int[] shades, int count);
    }

    int width();

    int height();

    /** Tells whether the format itself allows only black and white, which spares a scan. */
    boolean isBilevel();

    /** Tells whether the file says that a robot's mapping software wrote it. */
    boolean isSignedByMapper();

    /** Returns how much of the heap the pixels take. */
    long heapBytes();

    /** Visits all pixels, row by row, or refuses a file in which some are missing or damaged. */
    void scan(GreyScale scale, Visitor visitor) throws IOException;
}
