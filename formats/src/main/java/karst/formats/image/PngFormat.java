package karst.formats.image;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.BitSet;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import karst.formats.file.FileLimits;
import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;
import karst.formats.map.MapData;
import karst.formats.map.MapReader;
import karst.formats.map.MapWriter;
import karst.formats.map.ReadSettings;
import karst.formats.map.RowScanner;
import karst.formats.map.WallRows;
import karst.maze.ChunkedMaze;

/** The PNG map format: a pixel for each cell. A wall is a pixel that, laid on white, is darker than half. */
public final class PngFormat implements MapReader, MapWriter {
    /** Pixels are unpacked so many at a time, since a single row may be very long. */
    private static final int PIECE = 4_096;

    /** ImageIO unpacks a whole row at a time, into an {@code int} for each pixel and several filtered copies. */
    private static final int BYTES_PER_COLUMN = 12;

    @Override
    public boolean recognises(InputFile source) {
        return source.hasSignature(PngDecoder.SIGNATURE);
    }

    @Override
    public MapData read(InputFile source, ReadSettings settings) throws IOException {
        BufferedImage image = PngDecoder.decode(source);
        Raster raster = image.getRaster();
        WallTest test = wallTestFor(image);
        ChunkedMaze maze = new ChunkedMaze(image.getWidth(), image.getHeight());
        int bands = raster.getNumBands();
        int[] samples = new int[PIECE * bands];
        BitSet walls = new BitSet(PIECE);
        for (int row = 0; row < maze.getHeight(); row++) {
            for (int left = 0; left < maze.getWidth(); left += PIECE) {
                int pixels = Math.min(PIECE, maze.getWidth() - left);
                raster.getPixels(left, row, pixels, 1, samples);
                walls.clear();
                for (int pixel = 0; pixel < pixels; pixel++) {
                    if (test.isWall(samples, pixel * bands)) {
                        walls.set(pixel);
                    }
                }
                WallRows.block(maze, row, left, walls);
            }
        }
        return MapData.of(maze);
    }

    /** Tells whether the pixel whose samples begin at an index is a wall. */
    private interface WallTest {
        boolean isWall(int[] samples, int at);
    }

    /** Samples are taken as they are stored: {@code getRGB} would take grey for linear light, and brighten it. */
    private static WallTest wallTestFor(BufferedImage image) {
        if (image.getColorModel() instanceof IndexColorModel palette) {
            boolean[] dark = new boolean[1 << palette.getPixelSize()];
            for (int index = 0; index < dark.length; index++) {
                dark[index] = isDark(
                        palette.getRed(index),
                        palette.getGreen(index),
                        palette.getBlue(index),
                        palette.getAlpha(index),
                        255);
            }
            return (samples, at) -> dark[samples[at]];
        }
        int bands = image.getRaster().getNumBands();
        int full = (1 << image.getSampleModel().getSampleSize(0)) - 1;
        int step = bands < 3 ? 0 : 1;
        boolean opaque = !image.getColorModel().hasAlpha();
        return (samples, at) -> isDark(
                samples[at], samples[at + step], samples[at + 2 * step], opaque ? full : samples[at + bands - 1], full);
    }

    /** Weighs the colours as Rec. 601 does, in thousandths. */
    private static boolean isDark(long red, long green, long blue, long alpha, long full) {
        long darkness = 1_000 * full - (299 * red + 587 * green + 114 * blue);
        return 2 * darkness * alpha > 1_000 * full * full;
    }

    @Override
    public String extension() {
        return ".png";
    }

    @Override
    public void check(ChunkedMaze maze, Path path) throws InvalidFileException {
        FileLimits.checkWritable(maze, 0, path);
        long picture = (long) bytesPerRow(maze) * maze.getHeight() + (long) BYTES_PER_COLUMN * maze.getWidth();
        FileLimits.checkHeap(maze.getStoredBytes() + picture, path);
    }

    @Override
    public void write(MapData map, OutputStream out) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            writer.setOutput(stream);
            writer.write(toImage(map.maze()));
        } catch (IIOException failure) {
            throw failure.getCause() instanceof IOException reason ? reason : failure;
        } finally {
            writer.dispose();
        }
    }

    /** Returns a picture of one bit a pixel, in which 1 is white and the leftmost pixel is a byte's highest bit. */
    private static BufferedImage toImage(ChunkedMaze maze) {
        BufferedImage image = new BufferedImage(maze.getWidth(), maze.getHeight(), BufferedImage.TYPE_BYTE_BINARY);
        byte[] pixels = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        int stride = bytesPerRow(maze);
        RowScanner scan = new RowScanner(maze);
        for (int row = 0; row < maze.getHeight(); row++) {
            long word = 0;
            for (int index = 0; index < stride; index++) {
                word = index % Long.BYTES == 0 ? Long.reverse(scan.openBits(row, index * Byte.SIZE)) : word;
                word = Long.rotateLeft(word, Byte.SIZE);
                pixels[row * stride + index] = (byte) word;
            }
        }
        return image;
    }

    private static int bytesPerRow(ChunkedMaze maze) {
        return (maze.getWidth() - 1) / Byte.SIZE + 1;
    }
}
