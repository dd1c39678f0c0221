package karst.maze;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The stored cells of a maze, in two layers. Large fills go into a {@link QuadTree}, where they cost next to nothing.
 * All other writes go into a {@link CellSet}, where they are quick to find, as the cells that differ from those fills.
 * So a cell is stored if it is in just one of the two.
 */
final class CellStore {
    /** A fill of up to so many chunks is not worth the slower reading that the upper levels bring. */
    private static final int SMALL_FILL = 16;

    /** Nor is any, in a maze of up to so many. */
    private static final int SMALL_MAZE = 4_096;

    private final Area whole;
    private final int level;
    private QuadTree fills = QuadTree.EMPTY;
    private CellSet flips;
    private long size;

    /** The quick way to read a crowded maze: the flips' directory, while they have one and there are no fills. */
    private @Nullable Object @Nullable [] directory;

    private final int chunksAcross;

    /**
     * What {@link QuadTree#bytes} gave for which fills, since that takes a while. Racing readers may each work it out.
     */
    private volatile CachedSize fillBytes = new CachedSize(QuadTree.EMPTY, 0);

    private record CachedSize(QuadTree fills, long bytes) {}

    CellStore(int width, int height) {
        whole = new Area(0, 0, height - 1, width - 1);
        level = Math.max(Chunks.SHIFT, Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(width, height) - 1));
        chunksAcross = ((width - 1) >> Chunks.SHIFT) + 1;
        flips = new CellSet(width, height);
    }

    CellStore copy() {
        CellStore copy = new CellStore(whole.right() + 1, whole.bottom() + 1);
        for (long key : flips.keysIn(whole)) {
            copy.flips.write(key, flips.read(key));
        }
        copy.fills = fills;
        copy.size = size;
        copy.settle();
        return copy;
    }

    long size() {
        return size;
    }

    @SuppressWarnings("ReferenceEquality") // A quad is immutable, and equals only itself.
    long bytes() {
        CachedSize known = fillBytes;
        if (known.fills() != fills) {
            known = new CachedSize(fills, fills.bytes());
            fillBytes = known;
        }
        return known.bytes() + flips.bytes();
    }

    boolean contains(int row, int col) {
        if (directory != null
                && directory[(row >> Chunks.SHIFT) * chunksAcross + (col >> Chunks.SHIFT)] instanceof long[] words) {
            return (words[row & Chunks.MASK] >>> col & 1) != 0;
        }
        boolean flipped = flips.contains(row, col);
        return fills.isEmpty() ? flipped : flipped != ((filledWordAt(row, col) >>> col & 1) != 0);
    }

    /** Returns the word that holds a cell. */
    long wordAt(int row, int col) {
        return flips.wordAt(row, col) ^ filledWordAt(row, col);
    }

    private long filledWordAt(int row, int col) {
        return fills.chunkAt(row, col, level).word(row & Chunks.MASK);
    }

    /** Flips some cells of a word, of which so many more are to be stored than before. */
    void flip(int row, int col, long bits, int gain) {
        directory = null;
        flips.flip(row, col, bits);
        size += gain;
        settle();
    }

    /** Stores an area, or stops storing it. Tells whether any cell changed. */
    boolean fill(Area area, boolean present) {
        long before = size;
        if (Chunks.touchedBy(area) <= SMALL_FILL || Chunks.touchedBy(whole) <= SMALL_MAZE) {
            overwrite(area, (row, left) -> present ? -1 : 0);
        } else {
            QuadTree next = QuadTreeFill.of(fills, level, area, present);
            for (long key : flips.keysToFillIn(area)) {
                overwriteChunk(key, area, this::filledWordAt);
            }
            size += next.count(level) - fills.count(level);
            fills = next;
            settle();
        }
        return size != before;
    }

    /** Says which cells of a word are to be stored. */
    interface Pattern {
        long wordAt(int row, int left);
    }

    /** Sets an area chunk by chunk, and tells whether any cell changed. */
    boolean overwrite(Area area, Pattern pattern) {
        boolean changed = false;
        for (long index = 0; index < Chunks.touchedBy(area); index++) {
            changed |= overwriteChunk(Chunks.keyIn(area, index), area, pattern);
        }
        settle();
        return changed;
    }

    /** Sets those cells of a chunk that lie in an area, and tells whether any changed. The caller must settle. */
    private boolean overwriteChunk(long key, Area area, Pattern pattern) {
        int top = Chunks.topOf(key);
        int left = Chunks.leftOf(key);
        QuadTree filled = fills.chunkAt(top, left, level);
        long[] words = flips.read(key);
        long changed = 0;
        int gain = 0;
        for (int line = Math.max(0, area.top() - top); line <= Math.min(Chunks.MASK, area.bottom() - top); line++) {
            long before = words[line] ^ filled.word(line);
            long differing = (before ^ pattern.wordAt(top + line, left)) & Chunks.maskOf(area, top + line, left);
            gain += Long.bitCount(before ^ differing) - Long.bitCount(before);
            words[line] ^= differing;
            changed |= differing;
        }
        if (changed != 0) {
            directory = null;
            flips.write(key, words);
            size += gain;
        }
        return changed != 0;
    }

    /** Ends a write. The two layers may have cancelled out, as when a fill is erased cell by cell. */
    private void settle() {
        if (size == 0 && !fills.isEmpty()) {
            fills = QuadTree.EMPTY;
            flips = new CellSet(whole.right() + 1, whole.bottom() + 1);
        }
        directory = fills.isEmpty() ? flips.directory() : null;
    }

    List<Area> filledAreas() {
        return QuadTreeAreas.of(fills, level);
    }

    CellSet flips() {
        return flips;
    }

    QuadTree fills() {
        return fills;
    }

    int level() {
        return level;
    }
}
