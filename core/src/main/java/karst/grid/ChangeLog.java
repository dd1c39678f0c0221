package karst.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Numbers the changes of a maze or of its costs, and remembers where the latest ones were. */
public final class ChangeLog {
    /** So many changes are kept one by one. Of each earlier block of so many, only the bounding box is. */
    public static final int CAPACITY = 256;

    private static final int EDGES = 4;
    private static final int BLOCKS = 64;

    /** A ring of rectangles as top, left, bottom, right. Made at the first change: an unwritten maze costs nothing. */
    private int[] ring = {};

    /** A ring of the latest blocks' bounding boxes. */
    private int[] boxes = {};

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
        if (version % CAPACITY == 0) {
            closeBlock();
        }
    }

    /** Returns rectangles that cover the changes since a version, or nothing if some have been forgotten. */
    public <A> Optional<List<A>> since(long earlier, Rectangles<A> rectangles) {
        if (earlier < 0 || earlier > version) {
            throw new IllegalArgumentException("version " + earlier + " is outside 0 to " + version);
        }
        if (version / CAPACITY - earlier / CAPACITY > BLOCKS) {
            return Optional.empty();
        }
        List<A> areas = new ArrayList<>();
        long change = earlier;
        for (; version - change > CAPACITY; change += CAPACITY - change % CAPACITY) {
            int at = boxOf(change);
            areas.add(rectangles.of(boxes[at], boxes[at + 1], boxes[at + 2], boxes[at + 3]));
        }
        for (; change < version; change++) {
            int at = slotOf(change);
            areas.add(rectangles.of(ring[at], ring[at + 1], ring[at + 2], ring[at + 3]));
        }
        return Optional.of(List.copyOf(areas));
    }

    private void closeBlock() {
        boxes = boxes.length > 0 ? boxes : new int[BLOCKS * EDGES];
        int box = boxOf(version - 1);
        System.arraycopy(ring, 0, boxes, box, EDGES);
        for (int at = EDGES; at < ring.length; at += EDGES) {
            boxes[box] = Math.min(boxes[box], ring[at]);
            boxes[box + 1] = Math.min(boxes[box + 1], ring[at + 1]);
            boxes[box + 2] = Math.max(boxes[box + 2], ring[at + 2]);
            boxes[box + 3] = Math.max(boxes[box + 3], ring[at + 3]);
        }
    }

    private static int boxOf(long change) {
        return (int) (change / CAPACITY % BLOCKS) * EDGES;
    }

    private static int slotOf(long change) {
        return (int) (change % CAPACITY) * EDGES;
    }
}
