package karst.formats.file;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import karst.maze.Maze;
import karst.memory.MemoryBudget;
import org.apache.commons.io.output.ThresholdingOutputStream;

/** The limits on the size of a file and on the memory that it may ask for, and the checks that enforce them. */
public final class FileLimits {
    /** Of a file, also once it is unpacked. */
    public static final long MAX_BYTES = 1L << 30;

    /** Of a map whose cells are spelled out one by one. */
    public static final long MAX_CELLS = 1L << 30;

    /** Of XML and JSON. */
    public static final int MAX_NESTING = 100;

    public static final String TOO_LARGE = "the file is over the limit of 1 GiB";
    private static final String WOULD_BE_TOO_LARGE = "the file would be over the limit of 1 GiB; crop the map";
    public static final String TOO_DEEP = "the nesting is deeper than the limit of " + MAX_NESTING;

    private FileLimits() {}

    static void checkSize(long bytes, Path path) throws InvalidFileException {
        if (bytes > MAX_BYTES) {
            throw new InvalidFileException(path, TOO_LARGE);
        }
    }

    /** Refuses a maze that has too many cells to spell out, or whose rows of so many bytes make too large a file. */
    public static void checkWritable(Maze maze, long bytesPerRow, Path path) throws InvalidFileException {
        if ((long) maze.getWidth() * maze.getHeight() > MAX_CELLS) {
            throw new InvalidFileException(
                    path, tooManyCells(maze.getWidth(), maze.getHeight()) + "; crop it, or write a .karst file");
        }
        if (bytesPerRow * maze.getHeight() > MAX_BYTES) {
            throw new InvalidFileException(path, WOULD_BE_TOO_LARGE);
        }
    }

    public static String tooManyCells(int width, int height) {
        return width + " x " + height + " is over this format's limit of 2^30 cells";
    }

    /** Refuses work that needs more bytes than the heap could ever give it. */
    public static void checkHeap(long bytes, Path path) throws InvalidFileException {
        long heap = MemoryBudget.heapBytes();
        if (bytes > heap / 8 * 7) {
            long megabytes = bytes >> 20;
            throw new InvalidFileException(
                    path,
                    "this needs " + megabytes + " MB, too much for Java's heap of " + (heap >> 20)
                            + " MB; give it more, as in JDK_JAVA_OPTIONS=-Xmx" + 2 * megabytes + "m");
        }
    }

    /** Refuses a file of unknown length at the line where what is kept of it passes three quarters of the heap. */
    public static void checkKept(long bytes, InputFile source, int line) throws InvalidFileException {
        long heap = MemoryBudget.heapBytes();
        if (bytes > heap / 4 * 3) {
            throw source.error(
                    line,
                    "the file up to here is too much for Java's heap of " + (heap >> 20)
                            + " MB; give it more, as in JDK_JAVA_OPTIONS=-Xmx" + 4 * (heap >> 20) + "m");
        }
    }

    /** Returns how many characters a line may have. It is held whole, in several copies while it grows. */
    public static long longestLine() {
        return MemoryBudget.heapBytes() / 16;
    }

    public static String lineTooLong() {
        long heap = MemoryBudget.heapBytes() >> 20;
        return "the line has over " + longestLine() + " characters, too many for Java's heap of " + heap
                + " MB; give it more, as in JDK_JAVA_OPTIONS=-Xmx" + 8 * heap + "m";
    }

    /** Stops a file from growing to a size at which it could not be read again. */
    public static OutputStream bounded(OutputStream file) {
        return new ThresholdingOutputStream(
                (int) MAX_BYTES,
                full -> {
                    throw new IOException(WOULD_BE_TOO_LARGE);
                },
                any -> file);
    }
}
