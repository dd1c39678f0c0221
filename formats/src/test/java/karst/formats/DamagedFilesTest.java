package karst.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.api.Named.named;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.zip.CRC32;
import karst.maze.ChunkedMaze;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever is done to a file, it is either read or refused in one line. Checksums are mended, to reach past them. */
class DamagedFilesTest {
    private static final int ROUNDS = Integer.getInteger("karst.rounds", 300);
    private static final byte[] TELLING_BYTES = "\n\r ,;\"'<>/&[]{}:!-019\t#.e\033\0".getBytes(UTF_8);

    @TempDir
    Path folder;

    static List<Named<String>> texts() throws IOException {
        return List.of(
                named("Moving AI", "type octile\nheight 2\nwidth 3\nmap\n.@.\n..T\n"),
                named("drawing", "####\n#. #\n####\n"),
                named("scenario", "version 1\n0\ta.map\t3\t2\t0\t0\t2\t1\t2.41\n"),
                named("edge list", "from,to,weight,x1,y1,x2,y2\nA,\"B\",1.5,0,0,1,1\nB,C\n"),
                named("tuples", "('A', 'B', 2),\n('B', 'C', 3),\n"),
                named("arrows", "A->B: 5\nB -> C: 1;\n"),
                named("printed matrix", "[[0 2 7 1]\n [2 0 1 1]\n [7 1 0 1]\n [1 1 1 0]]\n"),
                named("DIMACS", "c roads\np sp 3 2\na 1 2 7\na 2 3 1.5\n"),
                named("T and F", "TTF\nFTF\n"),
                named("digits", "S21G\n10#9\n"),
                named("sized table", "Level 1\n2 3\n1 0 1\n1 S 0\n"),
                named("spaced", "# # # #\n# A   B\n# # # #\n"),
                named("lines", "+--+\n|  \n└──┘\n"),
                named("array", "m = [[1, 0],\n [0, 1]]\n"),
                named("CSV", "sep=;\n1;0;\"1\"\n0;1,0;1\n"),
                named("infinite .tmx", Samples.INFINITE_TMX),
                named("infinite .tmj", Samples.INFINITE_TMJ),
                named("zlib .tmx", Samples.tmx(2, "zlib", 1, 0, 0, 2).replace("'a'", "'Walls'")),
                named("gzip .tmj", Samples.tmj(2, "gzip", 1, 0, 0, 2).replace("\"a\"", "\"Walls\"")));
    }

    @ParameterizedTest
    @MethodSource("texts")
    void textNeverCrashesItsReader(String sample) throws IOException {
        assault(sample.getBytes(UTF_8), UnaryOperator.identity());
    }

    @ParameterizedTest
    @ValueSource(strings = {"giant", "endless", "cavern", "costs"})
    void karstNeverCrashesItsReader(String sample) throws IOException {
        assault(Files.readAllBytes(Samples.karst(sample)), bytes -> bytes.length < 4 ? bytes : Samples.resealed(bytes));
    }

    @Test
    void pngNeverCrashesItsReader() throws IOException {
        Path png = folder.resolve("sample.png");
        MapFile.of(Mazes.random(9, 5, 0.5, new Random(1))).write(png);

        assault(Files.readAllBytes(png), DamagedFilesTest::withTrueChunkChecksums);
    }

    private void assault(byte[] sample, UnaryOperator<byte[]> mending) throws IOException {
        Random random = new Random(sample.length);
        Path file = folder.resolve("f");
        List<ThrowingCallable> readers = List.of(
                () -> MapFile.read(file, ReadOptions.DEFAULT.withLayer("Walls")),
                () -> EdgeList.read(file),
                () -> Scenario.read(file, new ChunkedMaze(3, 2)));
        for (int round = 0; round < ROUNDS; round++) {
            byte[] bytes = mending.apply(damaged(sample.clone(), random));
            Files.write(file, bytes);
            for (ThrowingCallable reader : readers) {
                Throwable thrown = catchThrowable(reader);
                if (thrown != null) {
                    assertThat(thrown)
                            .as(Arrays.toString(bytes))
                            .isInstanceOf(FormatException.class)
                            .hasMessageStartingWith(file + ":")
                            .hasMessageMatching("\\P{Cc}*");
                }
            }
        }
    }

    private static byte[] damaged(byte[] bytes, Random random) {
        for (int hits = random.nextInt(3); hits >= 0; hits--) {
            int at = random.nextInt(bytes.length);
            int from = random.nextInt(bytes.length);
            switch (random.nextInt(4)) {
                case 0 -> bytes[at] = (byte) random.nextInt();
                case 1 -> System.arraycopy(bytes, from, bytes, at, Math.min(12, bytes.length - Math.max(at, from)));
                default -> bytes[at] = TELLING_BYTES[random.nextInt(TELLING_BYTES.length)];
            }
        }
        return random.nextInt(6) == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length)) : bytes;
    }

    private static byte[] withTrueChunkChecksums(byte[] png) {
        ByteBuffer bytes = ByteBuffer.wrap(png);
        int at = Samples.PNG_SIGNATURE.length;
        while (at + 12 <= png.length && Integer.toUnsignedLong(bytes.getInt(at)) <= png.length - at - 12) {
            int length = bytes.getInt(at);
            CRC32 checksum = new CRC32();
            checksum.update(png, at + 4, length + 4);
            bytes.putInt(at + 8 + length, (int) checksum.getValue());
            at += length + 12;
        }
        return png;
    }
}
