package karst.formats.tiled;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import karst.formats.FormatException;
import karst.formats.MapFile;
import karst.formats.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tiled maps that ask for more than there is, read by another Java whose heap is 256 MB. */
class TiledSmallHeapTest {
    private static final String MAP = "<map width='%d' height='%1$d' tilewidth='1' tileheight='1'>%s</map>";
    private static final String WALLS = "<objectgroup name='Walls'>%s</objectgroup>";

    @TempDir
    Path folder;

    /** Prints a line for each file: its number of walls, or why it is refused. */
    public static void main(String[] files) throws IOException {
        for (String file : files) {
            try {
                System.out.println(MapFile.read(Path.of(file)).maze().getStoredCellCount());
            } catch (FormatException refused) {
                System.out.println(refused.getMessage());
            }
        }
    }

    @Test
    void bombsAndGiantsAreReadOrRefusedWithinTheHeap() throws IOException {
        String giant = WALLS.formatted("<object width='1e9' height='1e9'/>");
        List<String> answers = readInSmallHeap(
                zstdBomb(2),
                zstdBomb(16_384),
                MAP.formatted(2_000_000_000, giant),
                MAP.formatted(100, giant),
                MAP.formatted(9, WALLS.formatted("<object/>".repeat(1_000_000))),
                MAP.formatted(9, WALLS.formatted("<object width='1' height='1'/>".repeat(100_000))),
                MAP.formatted(9, "<layer/>".repeat(1_000_000)),
                MAP.formatted(9, "<!--" + "a".repeat(20_000_000) + "-->"),
                "{\"layers\":[{\"data\":\"" + "A".repeat(40_000_000) + "\"}]}");

        assertThat(answers)
                .satisfiesExactly(
                        small -> assertThat(small).contains("cannot be unpacked"),
                        large -> assertThat(large).contains("too much for Java's heap"),
                        shape -> assertThat(shape).contains("shapes are too many or too large"),
                        cutOff -> assertThat(cutOff).isEqualTo("10000"),
                        objects -> assertThat(objects).contains("too much for Java's heap"),
                        fewer -> assertThat(fewer).isEqualTo("1"),
                        layers -> assertThat(layers).contains("too much for Java's heap"),
                        comment -> assertThat(comment).contains("a tag or comment is too much"),
                        string -> assertThat(string).contains("a string is too much"));
    }

    /** Returns a map whose layer unpacks to 2 GiB, in blocks that each repeat one byte. */
    private static String zstdBomb(int side) throws IOException {
        int blocks = 1 << 14;
        ByteBuffer frame = ByteBuffer.allocate(6 + 4 * blocks).order(ByteOrder.LITTLE_ENDIAN);
        frame.putInt(0xFD2F_B528).put((byte) 0).put((byte) 0x50);
        for (int block = 1; block <= blocks; block++) {
            frame.putInt(1 << 20 | 2 | (block == blocks ? 1 : 0));
        }
        return Samples.tmx(side, "zstd")
                .replace(Samples.base64("zstd"), Base64.getEncoder().encodeToString(frame.array()));
    }

    private List<String> readInSmallHeap(String... maps) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(List.of(
                java, "-Xmx256m", "-cp", System.getProperty("java.class.path"), TiledSmallHeapTest.class.getName()));
        for (String text : maps) {
            command.add(Files.writeString(folder.resolve("map" + command.size()), text)
                    .toString());
        }
        Process reader = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        return new String(reader.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                .lines()
                .toList();
    }
}
