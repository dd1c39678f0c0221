package karst.formats.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static karst.formats.Mazes.drawn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import karst.formats.FormatException;
import karst.formats.MapFile;
import karst.formats.Mazes;
import karst.formats.Saved;
import karst.maze.ChunkedMaze;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class NetpbmTest {
    private static final String YAML = "image: a.pgm\nresolution: 0.05\nnegate: 0\nfree_thresh: 0.196\nmode: trinary\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void everyKindGivesTheMazeThatWasDrawn(int magic) throws IOException {
        Random random = new Random(magic);
        for (int maxval : new int[] {1, 15, 255, 256, 65_535}) {
            ChunkedMaze maze = Mazes.random(maxval == 15 ? 4_101 : 1 + random.nextInt(20), 3, 0.5, random);

            assertThat(read(encode(maze, magic, maxval))).isEqualTo(drawn(maze));
        }
    }

    @ParameterizedTest
    @EnumSource(Saved.class)
    void plainTextIsReadHoweverItWasSaved(Saved saved) throws IOException {
        Path file = saved.write(folder, "P2/# café, déjà/3 2 # size/255/0 254 205/# a row/254\t254 0");

        assertThat(drawn(MapFile.read(file).maze())).isEqualTo("#.#/..#");
    }

    @Test
    void rawPixelsThatLookLikeSpaceOrCommentsArePixels() throws IOException {
        assertThat(read("P5 4 1 255\n\n #\377")).isEqualTo("###.");
        assertThat(read("P5\r\n2 1\r\n255\r\n\377\0\r\n")).isEqualTo(".#");
        assertThat(read("P5#a\n2 1 255#b\n\377\0")).isEqualTo(".#");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            P5/30000 30000/255/abc   | fewer pixels than the 30000 x 30000 of its header
            P4/2000000000 2/abc      | limit of 2^30 cells
            P5/99999999999 1/255/a   | :2: the width is outside 1 to
            P2/2 0/255/              | :2: the height is outside 1 to
            P2/2 1/70000/1 2         | :3: the highest grey is outside 1 to 65535
            P2/2 1/15/1/16           | :5: a pixel is outside 0 to 15
            P2/2 1/15/1 2.5          | :4: a pixel is not a whole number: it has '.'
            P5/2 1/15/ab             | a pixel of row 0 is outside 0 to 15
            P2/2 2/15/1 2 3          | cut off
            P5/2 1/255/abc           | goes on after the 2 x 1
            """)
    void damageIsNamed(String lines, String message) {
        assertThatThrownBy(() -> read(lines.replace('/', '\n')))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining(message);
    }

    @Test
    void mutatedPicturesAreReadOrRefusedInOneLine() throws IOException {
        Random random = new Random(7);
        for (int round = 0; round < 1_200; round++) {
            String whole = encode(Mazes.random(9, 3, 0.5, random), 1 + round % 6, round % 5 == 0 ? 999 : 255);
            checkReadOrRefused(Files.writeString(folder.resolve("a.pgm"), mutated(whole, random), ISO_8859_1));
        }
    }

    @Test
    void mutatedMetadataIsReadOrRefusedInOneLine() throws IOException {
        Random random = new Random(8);
        Path picture = Files.writeString(folder.resolve("a.pgm"), "P2 3 1 255 0 205 254");
        for (int round = 0; round < 500; round++) {
            checkReadOrRefused(Files.writeString(folder.resolve("a.yaml"), mutated(YAML, random), ISO_8859_1));
            checkReadOrRefused(picture);
        }
    }

    private static void checkReadOrRefused(Path file) throws IOException {
        try {
            MapFile.read(file);
        } catch (FormatException refused) {
            assertThat(refused.getMessage()).hasLineCount(1).doesNotContainPattern("\\p{Cntrl}");
        }
    }

    private static String mutated(String whole, Random random) {
        List<String> pieces =
                List.of("", "#", "\n", "\r", " ", "-", "0", "99999999999", "\0", "\377", "\"", ":", "{", "/");
        StringBuilder text = new StringBuilder(whole);
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            int at = random.nextInt(text.length());
            text.replace(at, at + random.nextInt(3), pieces.get(random.nextInt(pieces.size())));
        }
        return text.substring(0, random.nextInt(8) == 0 ? random.nextInt(text.length()) : text.length());
    }

    private static String encode(ChunkedMaze maze, int magic, int maxval) {
        StringBuilder file = new StringBuilder("P" + magic + "\n# a comment\n" + maze.getWidth() + " 3\n");
        file.append(magic % 3 == 1 ? "" : maxval + "\n");
        for (String row : drawn(maze).split("/", -1)) {
            String bits = row.replace('#', '1').replace('.', '0');
            for (int col = 0; col < row.length(); col++) {
                int sample = row.charAt(col) == '#' ? 0 : maxval;
                String raw = (maxval > 255 ? Character.toString(sample >> 8) : "") + (char) (sample & 0xFF);
                file.append(
                        switch (magic) {
                            case 1 -> bits.substring(col, col + 1);
                            case 2, 3 -> (sample + " ").repeat(magic == 2 ? 1 : 3);
                            case 4 -> col % 8 == 0 ? eightBits(bits, col) : "";
                            default -> raw.repeat(magic == 5 ? 1 : 3);
                        });
            }
        }
        return file.toString();
    }

    private static String eightBits(String bits, int from) {
        return Character.toString(Integer.parseInt((bits + "0000000").substring(from, from + 8), 2));
    }

    private String read(String bytes) throws IOException {
        return drawn(MapFile.read(Files.writeString(folder.resolve("a"), bytes, ISO_8859_1))
                .maze());
    }
}
