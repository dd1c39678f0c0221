package karst.formats.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static karst.formats.file.InvalidFileException.quote;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import karst.formats.file.FileLimits;
import karst.formats.file.InputFile;

/**
 * Decodes a PNG file with ImageIO, after two checks that ImageIO does not make: it reads no checksum, and it allocates
 * whatever the header asks for before it sees a pixel.
 */
final class PngDecoder {
    static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};

    /** Deflate cannot compress by more than this. */
    private static final int BEST_COMPRESSION = 1_032;

    /** How many rows ImageIO holds while it undoes the filters. */
    private static final int BUFFERED_ROWS = 3;

    private PngDecoder() {}

    /** Returns the image, or refuses one that is damaged, is over a limit, or has fewer pixels than it claims. */
    static BufferedImage decode(InputFile source) throws IOException {
        verifyChecksums(source);
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (InputStream bytes = source.bytes();
                ImageInputStream in = new MemoryCacheImageInputStream(bytes)) {
            reader.setInput(in, false, true);
            checkSize(reader, source);
            return reader.read(0);
        } catch (IIOException failure) {
            if (failure.getCause() instanceof OutOfMemoryError full) {
                throw full;
            }
            throw source.error("the picture is damaged: its header, palette and pixels do not fit together");
        } finally {
            reader.dispose();
        }
    }

    /** A chunk is its length, its type, its data, and the CRC-32 of the last two. */
    private static void verifyChecksums(InputFile source) throws IOException {
        CRC32 checksum = new CRC32();
        try (DataInputStream in = new DataInputStream(new CheckedInputStream(source.bytes(), checksum))) {
            in.skipNBytes(SIGNATURE.length);
            long position = SIGNATURE.length;
            for (String type = ""; !type.equals("IEND"); ) {
                long length = Integer.toUnsignedLong(in.readInt());
                checksum.reset();
                type = new String(in.readNBytes(Integer.BYTES), ISO_8859_1);
                in.skipNBytes(length);
                if ((int) checksum.getValue() != in.readInt()) {
                    throw source.error("the picture is damaged: chunk " + quote(type) + " at byte " + position
                            + " fails its checksum");
                }
                position += length + 3 * Integer.BYTES;
            }
        } catch (EOFException cut) {
            throw source.error("the picture is cut off");
        }
    }

    private static void checkSize(ImageReader reader, InputFile source) throws IOException {
        int width;
        int height;
        try {
            width = reader.getWidth(0);
            height = reader.getHeight(0);
        } catch (IIOException badHeader) {
            throw source.error("the picture is damaged: its header gives no size, or no kind of pixel");
        }
        long pixels = (long) width * height;
        if (pixels > FileLimits.MAX_CELLS) {
            throw source.error(FileLimits.tooManyCells(width, height));
        }
        int bitsPerPixel = IntStream.of(
                        reader.getRawImageType(0).getSampleModel().getSampleSize())
                .sum();
        long rowBytes = ((long) width * bitsPerPixel + Byte.SIZE - 1) / Byte.SIZE;
        long imageBytes = rowBytes * height;
        if (imageBytes > FileLimits.MAX_BYTES) {
            throw source.error("once unpacked, " + FileLimits.TOO_LARGE + "; save it in black and white");
        }
        if (imageBytes > BEST_COMPRESSION * source.size() || !hasAllRows(reader, rowBytes, source)) {
            throw source.error("the picture has fewer pixels than the " + width + " x " + height + " of its header");
        }
        // Beside the pixels lie first ImageIO's copy of the file, and then the maze.
        FileLimits.checkHeap(
                imageBytes + Math.max(source.size(), pixels / OccupancyMaps.CELLS_PER_BYTE), source.path());
    }

    /**
     * Asks ImageIO for one pixel of the last row, which makes it decompress every row and keep none. It is the first
     * pixel, since ImageIO fails on a region further right if a colour is marked as transparent.
     */
    private static boolean hasAllRows(ImageReader reader, long rowBytes, InputFile source) throws IOException {
        FileLimits.checkHeap(source.size() + BUFFERED_ROWS * rowBytes, source.path());
        ImageReadParam onePixel = reader.getDefaultReadParam();
        onePixel.setSourceRegion(new Rectangle(0, reader.getHeight(0) - 1, 1, 1));
        try {
            reader.read(0, onePixel);
            return true;
        } catch (IIOException failure) {
            if (failure.getCause() instanceof EOFException) {
                return false;
            }
            throw failure;
        }
    }
}
