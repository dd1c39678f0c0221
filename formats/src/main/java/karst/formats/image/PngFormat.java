package karst.formats.image;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Set;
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
import karst.formats.map.ReadSettings.Setting;
import karst.formats.map.RowScanner;
import karst.maze.ChunkedMaze;

/** The PNG map format: a pixel for each cell. It is written in black and white. */
public final class PngFormat implements MapReader, MapWriter {
    /** ImageIO unpacks a whole row at a time, into an {@code int} for each pixel and several filtered copies. */
    private static final int BYTES_PER_COLUMN = 12;

    @Override
    public boolean recognises(InputFile source) {
        return source.hasSignature(PngDecoder.SIGNATURE);
    }

    @Override
    public MapData read(InputFile source, ReadSettings settings) throws IOException {
        return OccupancyMaps.read(new PngPixels(PngDecoder.decode(source)), source, settings);
    }

    @Override
    public Set<Setting> settingsUsed() {
        return OccupancyMaps.SETTINGS;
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
        RosMetadata.checkBlackIsWall(path);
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
