package karst.formats.tiled;

import karst.formats.file.FileLimits;
import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;
import karst.memory.MemoryBudget;

/** The memory and work that reading one map may take. Each is claimed before it is spent, and refused past a limit. */
final class ReadBudget {
    private static final long HEAP = MemoryBudget.heapBytes();

    /** How many characters one value may have. A parser holds it whole, in several copies. */
    static final long LONGEST_VALUE = Math.min(FileLimits.MAX_BYTES, HEAP / 8);

    /** Generous for a layer, a tile or an object, with its traits and its place in a collection. */
    static final int RECORD_BYTES = 256;

    private static final long MAX_SCAN_STEPS = 1L << 31;

    private final InputFile source;
    private long keptBytes;
    private long unpackedTiles;
    private long linkedBytes;
    private double scanSteps;

    ReadBudget(InputFile source) {
        this.source = source;
    }

    static String tooMuchForHeap(String subject) {
        return subject + " is too much for Java's heap of " + (HEAP >> 20)
                + " MB; give it more, as in JDK_JAVA_OPTIONS=-Xmx" + 4 * (HEAP >> 20) + "m";
    }

    /** Claims memory until the map is read. */
    void keep(long bytes) throws InvalidFileException {
        keptBytes += bytes;
        checkRoomFor(0);
    }

    /** Checks that so many bytes fit beside those that are kept. */
    void checkRoomFor(long bytes) throws InvalidFileException {
        if (keptBytes + bytes > HEAP / 8 * 5) {
            throw source.error(tooMuchForHeap("this map"));
        }
    }

    /** Claims the unpacking of some tiles, and tells whether it is within the limit. */
    boolean mayUnpack(long tiles) {
        unpackedTiles += tiles;
        return unpackedTiles <= FileLimits.MAX_BYTES / Integer.BYTES;
    }

    /** Claims the reading of a tileset or template, and tells whether it is within the limit. */
    boolean mayLoad(long bytes) {
        linkedBytes += bytes;
        return linkedBytes <= FileLimits.MAX_BYTES;
    }

    /** Claims the work of laying a shape on the grid. A step is about one test of an edge against a scan line. */
    void scan(double steps) throws InvalidFileException {
        scanSteps += steps;
        if (scanSteps > MAX_SCAN_STEPS) {
            throw source.error("the map's shapes are too many or too large: laying them on the grid is over the limit"
                    + " of 2^31 steps");
        }
    }
}
