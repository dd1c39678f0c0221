package karst.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static karst.formats.FormatException.quote;

import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/**
 * Looks through a PNG file in constant memory before ImageIO is given it, since ImageIO reads no checksum, and
 * allocates whatever the header asks for before it sees a pixel.
 */
final class PngCheck {
    static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};

    private static final int HEADER_BYTES = 13;

    /** In a crowded maze: a bit for each cell, and a little for each chunk. */
    private static final int CELLS_PER_BYTE = 7;

    /** By colour type: grey, none, RGB, palette, grey and alpha, none, RGBA. */
    private static final int[] SAMPLES_PER_PIXEL = {1, 0, 3, 1, 2, 0, 4};

    private final Source source;
    private final Inflater inflater;
    private final byte[] packed = new byte[1 << 14];
    private final byte[] discarded = new byte[1 << 16];
    private long position = SIGNATURE.length;
    private int width;
    private int height;

    /** How many bytes of pixels the header promises, and how many have been seen. */
    private long promised;

    private long unpacked;

    private PngCheck(Source source, Inflater inflater) {
        this.source = source;
        this.inflater = inflater;
    }

    /** Refuses a picture that is damaged, is over a limit, or has fewer pixels than it claims. */
    static void check(Source source) throws IOException {
        Inflater inflater = new Inflater();
        try (DataInputStream in = new DataInputStream(source.bytes())) {
            in.skipNBytes(SIGNATURE.length);
            new PngCheck(source, inflater).checkChunks(in);
        } catch (EOFException cut) {
            throw source.error("the picture is cut off");
        } catch (DataFormatException garbled) {
            throw source.error("the picture is damaged: its pixels cannot be unpacked");
        } finally {
            inflater.end();
        }
    }

    private void checkChunks(DataInputStream in) throws IOException, DataFormatException {
        String type = readChunk(in);
        if (!type.equals("IHDR") || position != SIGNATURE.length + 3 * Integer.BYTES + HEADER_BYTES) {
            throw source.error("the picture is damaged: it does not begin with a header");
        }
        readHeader(ByteBuffer.wrap(packed));
        while (!type.equals("IEND")) {
            type = readChunk(in);
        }
        if (unpacked < promised) {
            throw source.error("the picture has fewer pixels than the " + width + " x " + height + " of its header");
        }
        // Beside the pixels lie first ImageIO's copy of the file, and then the maze.
        Limits.checkHeap(promised + Math.max(position, (long) width * height / CELLS_PER_BYTE), source.path());
    }

    /** Reads a chunk and returns its type. A short one is left in {@link #packed}. */
    private String readChunk(DataInputStream in) throws IOException, DataFormatException {
        long length = Integer.toUnsignedLong(in.readInt());
        byte[] name = new byte[Integer.BYTES];
        in.readFully(name);
        String type = new String(name, ISO_8859_1);
        CRC32 checksum = new CRC32();
        checksum.update(name);
        for (long rest = length; rest > 0; rest -= packed.length) {
            int count = (int) Math.min(rest, packed.length);
            in.readFully(packed, 0, count);
            checksum.update(packed, 0, count);
            if (type.equals("IDAT")) {
                unpack(count);
            }
        }
        if (in.readInt() != (int) checksum.getValue()) {
            throw source.error(
                    "the picture is damaged: chunk " + quote(type) + " at byte " + position + " fails its checksum");
        }
        position += length + 3 * Integer.BYTES;
        return type;
    }

    private void readHeader(ByteBuffer header) throws FormatException {
        width = header.getInt();
        height = header.getInt();
        int depth = Byte.toUnsignedInt(header.get());
        int colourType = Byte.toUnsignedInt(header.get());
        int bits = colourType < SAMPLES_PER_PIXEL.length ? depth * SAMPLES_PER_PIXEL[colourType] : 0;
        if (width < 1 || height < 1 || bits == 0) {
            throw source.error("the picture is damaged: its header gives no size, or no kind of pixel");
        }
        if ((long) width * height > Limits.MAX_CELLS) {
            throw source.error(Limits.tooManyCells(width, height));
        }
        promised = ((long) width * bits + Byte.SIZE - 1) / Byte.SIZE * height;
        if (promised > Limits.MAX_BYTES) {
            throw source.error("once unpacked, " + Limits.TOO_LARGE + "; save it in black and white");
        }
    }

    /** Stops at what is promised, as ImageIO will, so that a bomb behind the last pixel costs nothing. */
    private void unpack(int count) throws DataFormatException {
        inflater.setInput(packed, 0, count);
        for (int gained = 1; gained > 0 && unpacked < promised; unpacked += gained) {
            gained = inflater.inflate(discarded);
        }
    }
}
