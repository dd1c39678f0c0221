package karst.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import karst.maze.ChunkedMaze;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever is done to a file, every reader either reads it or refuses it in one line. */
class DamagedFilesTest {
    private static final byte[] TELLING_BYTES = "\n\r\t ,;\"#.-e09\0".getBytes(UTF_8);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "type octile\nheight 2\nwidth 3\nmap\n.@.\n..T\n",
                "####\n#. #\n####\n",
                "version 1\n0\ta.map\t3\t2\t0\t0\t2\t1\t2.41\n",
                "from,to,weight,x1,y1,x2,y2\nA,\"B\",1.5,0,0,1,1\nB,C\n",
                "c roads\np sp 3 2\na 1 2 7\na 2 3 1.5\n",
            })
    void readersNeverCrash(String sample, @TempDir Path folder) throws IOException {
        Random random = new Random(sample.length());
        Path file = folder.resolve("f");
        for (int round = 0; round < 1_000; round++) {
            byte[] bytes = damaged(sample.getBytes(UTF_8), random);
            Files.write(file, bytes);
            for (ThrowingCallable reader : new ThrowingCallable[] {
                () -> MapFile.read(file), () -> EdgeList.read(file), () -> Scenario.read(file, new ChunkedMaze(3, 2))
            }) {
                Throwable thrown = catchThrowable(reader);
                if (thrown != null) {
                    assertThat(thrown)
                            .as(Arrays.toString(bytes))
                            .isInstanceOf(FormatException.class)
                            .hasMessageStartingWith(file + ":")
                            .hasMessageNotContaining("\n");
                }
            }
        }
    }

    private static byte[] damaged(byte[] bytes, Random random) {
        for (int hits = random.nextInt(4); hits >= 0; hits--) {
            bytes[random.nextInt(bytes.length)] = random.nextInt(4) == 0
                    ? (byte) random.nextInt()
                    : TELLING_BYTES[random.nextInt(TELLING_BYTES.length)];
        }
        return random.nextInt(3) == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length)) : bytes;
    }
}
