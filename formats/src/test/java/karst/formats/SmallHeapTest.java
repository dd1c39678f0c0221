package karst.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import karst.maze.ChunkedMaze;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files that ask for more than there is, read by another Java whose heap is 256 MB. */
class SmallHeapTest {
    @TempDir
    Path folder;

    /** Prints a line for each file: its number of stored cells, edges or queries, or why it is refused. */
    public static void main(String[] files) throws IOException {
        for (String file : files) {
            try {
                Path path = Path.of(file);
                if (file.endsWith(".scen")) {
                    System.out.println(
                            Scenario.read(path, new ChunkedMaze(2, 2)).queries().size());
                    continue;
                }
                System.out.println(
                        file.endsWith("edges")
                                ? EdgeList.read(path).edges().size()
                                : MapFile.read(path).maze().getStoredCellCount());
            } catch (FormatException refused) {
                System.out.println(refused.getMessage());
            }
        }
    }

    @Test
    void bombsAndLiesAreRefusedBeforeMemoryIsSpent() throws Exception {
        byte[] bomb = packedZeros(280);
        String tiles = Base64.getEncoder().encodeToString(bomb);

        List<String> answers = readInSmallHeap(
                Files.write(folder.resolve("large"), png(8_400, bomb)),
                Files.write(folder.resolve("lying"), png(16_000, bomb)),
                Files.write(folder.resolve("small"), png(2, bomb)),
                Files.writeString(
                        folder.resolve("bomb"), Samples.tmx(2, "zlib").replace(Samples.base64("zlib"), tiles)),
                Files.writeString(folder.resolve("empty"), Samples.tmj(16_384, "gzip", 1)),
                Files.writeString(folder.resolve("header"), "height 2000000000\nwidth 2000000000\nmap\n"),
                Files.writeString(folder.resolve("edges"), "A,B\n".repeat(1_200_000)),
                Samples.karst("giant"));

        assertThat(answers)
                .satisfiesExactly(
                        large -> assertThat(large).contains("too much for Java's heap", "-Xmx"),
                        lying -> assertThat(lying).contains("fewer pixels than the 16000 x 16000"),
                        small -> assertThat(small).isEqualTo("0"),
                        packed -> assertThat(packed).contains("more than 4 tiles"),
                        empty -> assertThat(empty).contains("has 1 tile, expected 16384 x 16384"),
                        header -> assertThat(header).contains("it has 0 rows"),
                        edges -> assertThat(edges).contains("too much for Java's heap"),
                        giant -> assertThat(giant).isEqualTo("100000000000399"));
    }

    @Test
    void giantLineIsRefusedAsItIsReadAndALongOneIsRead() throws Exception {
        List<String> answers = readInSmallHeap(
                Files.writeString(folder.resolve("drawing"), "#.".repeat(9_000_000)),
                Files.writeString(folder.resolve("table"), "1,0,".repeat(4_500_000)),
                Files.writeString(folder.resolve("long"), "#...".repeat(1_000_000)),
                Files.writeString(folder.resolve("ragged"), "#".repeat(100_000) + "\n# #".repeat(100_000)));

        assertThat(answers)
                .satisfiesExactly(
                        drawing -> assertThat(drawing).contains(":1: the line has over", "-Xmx"),
                        table -> assertThat(table).contains(":1: the line has over", "-Xmx"),
                        fitting -> assertThat(fitting).isEqualTo("1000000"),
                        ragged -> assertThat(ragged).contains("over this format's limit of 2^30 cells"));
    }

    @Test
    void tooManyRowsOrQueriesAreRefusedAtTheirLine() throws Exception {
        List<String> answers = readInSmallHeap(
                Files.writeString(
                        folder.resolve("tall.map"), "height 6000000\nwidth 1\nmap\n" + "@\n".repeat(6_000_000)),
                Files.writeString(folder.resolve("many.scen"), "0 m 2 2 0 0 1 0 1\n".repeat(3_000_000)),
                Files.writeString(folder.resolve("wide.scen"), "0 ".repeat(7_000_000)));

        assertThat(answers)
                .satisfiesExactly(
                        tall -> assertThat(tall).containsPattern("tall.map:\\d+: the file up to here is too much"),
                        many -> assertThat(many).containsPattern("many.scen:\\d+: the file up to here is too much"),
                        wide -> assertThat(wide).contains("wide.scen:1: the query has over 1000 fields"));
    }

    private static List<String> readInSmallHeap(Path... files) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(
                List.of(java, "-Xmx256m", "-cp", System.getProperty("java.class.path"), SmallHeapTest.class.getName()));
        for (Path file : files) {
            command.add(file.toString());
        }
        Process reader = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        return new String(reader.getInputStream().readAllBytes(), UTF_8).lines().toList();
    }

    private static byte[] packedZeros(int megabytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        byte[] zeros = new byte[1 << 20];
        try (OutputStream out = new DeflaterOutputStream(packed, new Deflater(Deflater.BEST_SPEED))) {
            for (int count = 0; count < megabytes; count++) {
                out.write(zeros);
            }
        }
        return packed.toByteArray();
    }

    /** Returns a square picture of 4 bytes a pixel. */
    private static byte[] png(int side, byte[] pixels) {
        ByteBuffer png = ByteBuffer.allocate(pixels.length + 57).put(Samples.PNG_SIGNATURE);
        Samples.putChunk(
                png,
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(side)
                        .putInt(side)
                        .put(new byte[] {8, 6})
                        .array());
        Samples.putChunk(png, "IDAT", pixels);
        Samples.putChunk(png, "IEND", new byte[0]);
        return png.array();
    }
}
