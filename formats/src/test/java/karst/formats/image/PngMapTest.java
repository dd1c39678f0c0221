package karst.formats.image;

import static karst.formats.Mazes.drawn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.ImageIO;
import karst.formats.FormatException;
import karst.formats.MapFile;
import karst.formats.Mazes;
import karst.formats.Samples;
import karst.maze.ChunkedMaze;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PngMapTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {BufferedImage.TYPE_INT_RGB, BufferedImage.TYPE_INT_ARGB, BufferedImage.TYPE_BYTE_INDEXED})
    void darkColoursAreWalls(int type) throws IOException {
        assertThat(read(inColours(type, 0xFF000000, 0xFFFFFFFF, 0xFF0000FF, 0xFFFFFF00)))
                .isEqualTo("#.#.");
    }

    @Test
    void transparentPixelsLieOnWhite() throws IOException {
        assertThat(read(inColours(BufferedImage.TYPE_INT_ARGB, 0, 0x70000000, 0x90000000)))
                .isEqualTo("..#");
    }

    @Test
    void colourMarkedAsTransparentIsOpen() throws IOException {
        ByteArrayOutputStream pixels = new ByteArrayOutputStream();
        try (OutputStream row = new DeflaterOutputStream(pixels)) {
            row.write(new byte[] {0, 0, 1, 0, 1}); // No filter, and then four dark greys.
        }
        ByteBuffer png = ByteBuffer.allocate(200).put(Samples.PNG_SIGNATURE);
        Samples.putChunk(png, "IHDR", new byte[] {0, 0, 0, 4, 0, 0, 0, 1, 8, 0, 0, 0, 0});
        Samples.putChunk(png, "tRNS", new byte[] {0, 1});
        Samples.putChunk(png, "IDAT", pixels.toByteArray());
        Samples.putChunk(png, "IEND", new byte[0]);
        Path file = Files.write(folder.resolve("a.png"), Arrays.copyOf(png.array(), png.position()));

        assertThat(drawn(MapFile.read(file).maze())).isEqualTo("#.#.");
    }

    @Test
    void greyDividesAtHalfOfItsRange() throws IOException {
        BufferedImage bytes = new BufferedImage(2, 1, BufferedImage.TYPE_BYTE_GRAY);
        bytes.getRaster().setPixels(0, 0, 2, 1, new int[] {127, 128});
        BufferedImage shorts = new BufferedImage(2, 1, BufferedImage.TYPE_USHORT_GRAY);
        shorts.getRaster().setPixels(0, 0, 2, 1, new int[] {32_767, 32_768});

        assertThat(read(bytes)).isEqualTo("#.");
        assertThat(read(shorts)).isEqualTo("#.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            30000      | 1  | the picture has fewer pixels than the 30000 x 30000 of its header
            2000000000 | 1  | limit of 2^30 cells
            30000      | 16 | once unpacked, the file is over the limit of 1 GiB
            0          | 1  | its header gives no size
            """)
    void lyingHeaderIsRefused(int side, byte depth, String message) throws IOException {
        Path file = folder.resolve("a.png");
        MapFile.of(new ChunkedMaze(8, 8)).write(file);
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file));
        bytes.putInt(16, side).putInt(20, side).put(24, depth);
        CRC32 checksum = new CRC32();
        checksum.update(bytes.array(), 12, 17);
        Files.write(file, bytes.putInt(29, (int) checksum.getValue()).array());

        assertThatThrownBy(() -> MapFile.read(file))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining(message);
    }

    @Test
    void anyCutOrFlippedByteIsNoticed() throws IOException {
        Path file = folder.resolve("a.png");
        MapFile.of(Mazes.random(9, 5, 0.5, new Random(1))).write(file);
        byte[] whole = Files.readAllBytes(file);
        for (int index = 0; index < whole.length; index++) {
            byte[] flipped = whole.clone();
            flipped[index] ^= (byte) (1 << (index % Byte.SIZE));
            for (byte[] damaged : new byte[][] {flipped, Arrays.copyOf(whole, index)}) {
                Files.write(file, damaged);

                assertThatThrownBy(() -> MapFile.read(file)).isInstanceOf(FormatException.class);
            }
        }
    }

    private static BufferedImage inColours(int type, int... colours) {
        BufferedImage image = new BufferedImage(colours.length, 1, type);
        image.setRGB(0, 0, colours.length, 1, colours, 0, colours.length);
        return image;
    }

    private String read(BufferedImage image) throws IOException {
        Path file = folder.resolve("a.png");
        ImageIO.write(image, "png", file.toFile());
        return drawn(MapFile.read(file).maze());
    }
}
