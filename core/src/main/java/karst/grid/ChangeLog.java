package karst.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Numbers the changes of a maze or of its costs, and remembers where the latest ones were. */
public final class ChangeLog {
    /** Beyond this many, a reader does as well to start afresh as to replay them. */
    public static final int CAPACITY = 256;

    private static final int EDGES = 4;

    /** A ring of rectangles as top, left, bottom, right. Made at the first change: an unwritten maze costs nothing. */
    private int[] ring = {};

    private long version;

    /**
     * Makes the caller's form of a rectangle.
     *
     * @param <A> that form
     */
    public interface Rectangles<A> {
        A of(int top, int left, int bottom, int right);
    }

    public long version() {
        return version;
    }

    public void record(int top, int left, int bottom, int right) {
        if (ring.length == 0) {
            ring = new int[CAPACITY * EDGES];
        }
        int at = slotOf(version++);
        ring[at] = top;
        ring[at + 1] = left;
        ring[at + 2] = bottom;
        ring[at + 3] = right;
    }

    /** Returns the changes made since a version, oldest first, or nothing if some have been forgotten. */
    public <A> Optional<List<A>> since(long earlier, Rectangles<A> rectangles) {
        if (earlier < 0 || earlier > version) {
            throw new IllegalArgumentException("version " + earlier + " is outside 0 to " + version);
        }
        if (version - earlier > CAPACITY) {
            return Optional.empty();
        }
        List<A> areas = new ArrayList<>();
        for (long change = earlier; change < version; change++) {
            int at = slotOf(change);
            areas.add(rectangles.of(ring[at], ring[at + 1], ring[at + 2], ring[at + 3]));
        }
        return Optional.of(List.copyOf(areas));
    }

    private static int slotOf(long change) {
        return (int) (change % CAPACITY) * EDGES;
    }
}
