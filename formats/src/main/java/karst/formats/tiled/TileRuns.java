package karst.formats.tiled;

import java.io.IOException;
import java.util.Arrays;
import karst.formats.file.InvalidFileException;

/**
 * A sequence of gids, run-length encoded in variable-length integers, so that it takes less memory than the text that
 * listed it. Each run is its gid with a bit for whether it repeats, and then its length if so.
 */
final class TileRuns {
    private static final int LONGEST_RUN_BYTES = 10;

    /** Takes a gid that comes some number of times in a row. */
    interface Sink {
        void accept(int gid, int length) throws IOException;
    }

    private final ReadBudget budget;
    private byte[] bytes = {};
    private int size;

    /** The last run, which is not yet in {@link #bytes}. */
    private int lastGid;

    private int lastLength;

    TileRuns(ReadBudget budget) {
        this.budget = budget;
    }

    boolean isEmpty() {
        return lastLength == 0;
    }

    void add(int gid) throws InvalidFileException {
        if (gid != lastGid && lastLength > 0) {
            makeRoom();
            put(Integer.toUnsignedLong(lastGid) << 1 | (lastLength > 1 ? 1 : 0));
            if (lastLength > 1) {
                put(lastLength);
            }
            lastLength = 0;
        }
        lastGid = gid;
        lastLength++;
    }

    void forEach(Sink sink) throws IOException {
        int at = 0;
        while (at < size) {
            long head = numberAt(at);
            at = after(at);
            boolean repeats = (head & 1) != 0;
            sink.accept((int) (head >>> 1), repeats ? (int) numberAt(at) : 1);
            at = repeats ? after(at) : at;
        }
        if (lastLength > 0) {
            sink.accept(lastGid, lastLength);
        }
    }

    private void makeRoom() throws InvalidFileException {
        if (size + LONGEST_RUN_BYTES > bytes.length) {
            int more = size / 2 + LONGEST_RUN_BYTES;
            budget.keep(more);
            budget.checkRoomFor(bytes.length);
            bytes = Arrays.copyOf(bytes, bytes.length + more);
        }
    }

    /** Writes seven bits a byte, from the lowest. All bytes but the last are negative. */
    private void put(long number) {
        long rest = number;
        while (rest > Byte.MAX_VALUE) {
            bytes[size++] = (byte) (rest | 0x80);
            rest >>>= 7;
        }
        bytes[size++] = (byte) rest;
    }

    private long numberAt(int start) {
        long number = 0;
        for (int at = after(start) - 1; at >= start; at--) {
            number = number << 7 | (bytes[at] & 0x7F);
        }
        return number;
    }

    private int after(int start) {
        int at = start;
        while (bytes[at] < 0) {
            at++;
        }
        return at + 1;
    }
}
