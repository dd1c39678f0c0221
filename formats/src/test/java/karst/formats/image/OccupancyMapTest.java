package karst.formats.image;

import static karst.formats.Mazes.drawn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Line2D;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;
import karst.formats.Ambiguity;
import karst.formats.FormatException;
import karst.formats.MapFile;
import karst.formats.ReadOptions;
import karst.formats.Saved;
import karst.maze.ChunkedMaze;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class OccupancyMapTest {
    private static final int SIDE = 60;
    private static final int GREY = 0x010101;

    /** Black, dark, light, unknown and free. */
    private static final String STRIP = "P2 6 1 255 0 20 160 205 254 254";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"grey", "deep", "rgb", "rgba", "palette"})
    void unknownSpaceIsAWallInEveryKindOfPng(String kind) throws IOException {
        byte[] levels = {0, (byte) 205, (byte) 254};
        BufferedImage image = switch (kind) {
            case "grey" -> new BufferedImage(4, 1, BufferedImage.TYPE_BYTE_GRAY);
            case "deep" -> new BufferedImage(4, 1, BufferedImage.TYPE_USHORT_GRAY);
            case "rgb" -> new BufferedImage(4, 1, BufferedImage.TYPE_INT_RGB);
            case "rgba" -> new BufferedImage(4, 1, BufferedImage.TYPE_INT_ARGB);
            default ->
                new BufferedImage(
                        4, 1, BufferedImage.TYPE_BYTE_BINARY, new IndexColorModel(2, 3, levels, levels, levels));
        };
        int[] row = {254, 205, 254, 0};
        for (int col = 0; col < row.length; col++) {
            if (kind.equals("grey") || kind.equals("deep")) {
                image.getRaster().setSample(col, 0, 0, row[col] * (kind.equals("deep") ? 257 : 1));
            } else {
                image.setRGB(col, 0, 0xFF000000 | (row[col] * GREY));
            }
        }
        MapFile map = MapFile.read(png(image));

        assertThat(drawn(map.maze())).isEqualTo(".#.#");
        assertThat(map.interpretation().orElseThrow()).contains("0-205", "robot's map");
    }

    @ParameterizedTest
    @CsvSource({"254, 1", "254, 30", "255, 30"})
    void aRobotsMapThatWasTouchedUpIsStillOne(int free, int unknownRows) throws IOException {
        BufferedImage image = painted((row, col) -> (row < unknownRows ? 205 : free) * GREY);
        scribble(image, new Random(free), 3);

        assertWallsUpTo(205, image);
    }

    @ParameterizedTest
    @ValueSource(ints = {128, 205})
    void aMapOfProbabilitiesIsARobotsMap(int unknown) throws IOException {
        Random random = new Random(unknown);

        assertWallsUpTo(205, painted((row, col) -> {
            boolean mapped = Math.hypot(row - 30, col - 30) < 24;
            return (mapped ? 255 - random.nextInt(random.nextInt(4) == 0 ? 256 : 30) : unknown) * GREY;
        }));
    }

    @ParameterizedTest
    @ValueSource(ints = {254, 255})
    void aThinLineOfUnknownSpaceIsAWall(int free) throws IOException {
        assertWallsUpTo(205, painted((row, col) -> (row == 0 ? 0 : col == 30 ? 205 : free) * GREY));
    }

    @Test
    void aMappersCommentSettlesIt() throws IOException {
        assertThat(cells(write("a.pgm", "P2\n# Cartographer map; 0.05 m/pixel\n3 1 255 0 128 250")))
                .isEqualTo("##.");
    }

    @Test
    void softAndScannedDrawingsDivideAtHalf() throws IOException {
        for (int seed = 0; seed < 100; seed++) {
            Random random = new Random(seed);
            int paper = seed % 2 == 0 ? 255 : 170 + random.nextInt(86);
            int noise = seed % 4 == 3 ? 9 : 1;
            int shadow = seed % 8 == 1 ? 3 : SIDE;
            BufferedImage image = painted((row, col) -> (paper - col / shadow - random.nextInt(noise)) * GREY);
            scribble(image, random, 1 + seed % 12);

            assertWallsUpTo(127, image);
        }
    }

    @Test
    void aFloorOfOneGreyAndSmallMarksAreOpen() throws IOException {
        assertWallsUpTo(127, painted((row, col) -> row % 5 == 0 ? 0 : 205 * GREY));
        assertWallsUpTo(127, painted((row, col) -> row % 5 == 0 ? 0 : (row < 5 && col < 5 ? 180 : 255) * GREY));
    }

    @Test
    void blackAndWhiteNeedsNoWord() throws IOException {
        assertThat(MapFile.read(write("a.pgm", "P2 2 1 9 0 9")).interpretation())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"0xC0C0C0, 192", "0x808080, 128", "0xADD8E6, 205"})
    void aLargeLightAreaIsAskedAbout(int rgb, int level) throws IOException {
        Path file = png(painted((row, col) -> row == 0 ? 0 : row < 20 ? rgb : 0xFFFFFF));
        FormatException refusal = catchThrowableOfType(FormatException.class, () -> MapFile.read(file));
        Ambiguity question = refusal.ambiguity().orElseThrow();

        assertThat(refusal).hasMessageContainingAll("--walls 0-" + level + " for wall", "--walls 0-127 for floor");
        assertThat(openIn(file, question.resolve(ReadOptions.DEFAULT, List.of(0))))
                .isFalse();
        assertThat(openIn(file, question.resolve(ReadOptions.DEFAULT, List.of())))
                .isTrue();
        assertThat(openIn(file, ReadOptions.DEFAULT.withTileCost("" + level, 3)))
                .isTrue();
    }

    @Test
    void aLightAreaPaintedIntoARobotsMapIsAskedAbout() {
        assertThatThrownBy(() ->
                        MapFile.read(png(painted((row, col) -> (row < 9 ? 205 : row < 20 ? 225 : 254) * GREY))))
                .hasMessageContaining("--walls 0-225 for wall, or --walls 0-205 for floor");
    }

    @Test
    void paleLinesWithNothingDarkAreAskedAbout() {
        assertThatThrownBy(() -> MapFile.read(png(painted((row, col) -> (row % 2 == 0 ? 170 : 255) * GREY))))
                .hasMessageContaining("--walls 0-170");
    }

    @Test
    void levelsAreNamedAndPriced() throws IOException {
        Path file = write("a.pgm", STRIP);
        MapFile priced = MapFile.read(file, ReadOptions.DEFAULT.withTileCost("205", 2.5));

        assertThat(drawn(MapFile.read(file, ReadOptions.DEFAULT.withWalls("20,250-255"))
                        .maze()))
                .isEqualTo(".#..##");
        assertThat(drawn(priced.maze())).isEqualTo("###...");
        assertThat(priced.costs().orElseThrow().get(0, 3)).isEqualTo(2.5);
        assertThatThrownBy(() -> MapFile.read(file, ReadOptions.DEFAULT.withWalls("#")))
                .hasMessageContaining("not a list of grey levels");
        assertThatThrownBy(() -> MapFile.read(file, ReadOptions.DEFAULT.withWalls("0-52000")))
                .hasMessageContaining("from 0 to 255");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            negate: 0                           | '####..' | as a.yaml says
            negate: 1                           | ..####   | 50-255, as a.yaml says
            negate: true # it is a negative     | ..####   | as a.yaml says
            free_thresh: 0.5                    | '##....' | 0-127, as a.yaml says
            free_thresh: 0.25                   | '####..' | a.yaml would open it, as --walls 0-191 does
            mode: raw                           | .#####   | as a.yaml says
            """)
    void metadataIsFollowed(String entry, String cells, String note) throws IOException {
        Path picture = write("a.pgm", STRIP);
        Path yaml = write("a.yaml", "image: /on/the/robot/a.pgm\nresolution: 0.05\norigin: [0, 0, 0]\n" + entry);

        for (Path file : List.of(picture, yaml)) {
            assertThat(cells(file)).isEqualTo(cells);
            assertThat(MapFile.read(file).interpretation().orElseThrow()).endsWith(note);
        }
    }

    @ParameterizedTest
    @EnumSource(Saved.class)
    void metadataIsReadHoweverItWasSaved(Saved saved) throws IOException {
        Files.write(folder.resolve("map.yaml"), saved.encode("image: \"a.pgm\"\nnegate: 1\nfree_thresh: 0.196\n"));

        assertThat(cells(write("a.pgm", STRIP))).isEqualTo("..####");
        assertThat(cells(write("other.pgm", STRIP))).isEqualTo("####..");
    }

    @Test
    void metadataThatMakesNoSenseIsRefused() throws IOException {
        write("a.yaml", "{image: a.pgm, free_thresh: 19.6}");

        assertThatThrownBy(() -> cells(write("a.pgm", STRIP))).hasMessageContaining("a.yaml: free_thresh '19.6'");
        assertThatThrownBy(() -> cells(write("b.yaml", "image: b.pgm\nresolution: 1")))
                .hasMessageContaining("its image 'b.pgm' is missing");
    }

    @Test
    void aPictureIsNotWrittenWhereItsMetadataWouldInvertIt() throws IOException {
        write("a.yaml", "image: a.png\nresolution: 1\nnegate: 1");

        assertThatThrownBy(() -> MapFile.of(new ChunkedMaze(2, 2)).write(folder.resolve("a.png")))
                .hasMessageContaining("a.yaml would give another meaning");
    }

    private void assertWallsUpTo(int level, BufferedImage image) throws IOException {
        ChunkedMaze expected = ChunkedMaze.of(SIDE, SIDE, (row, col) -> (image.getRGB(col, row) & 0xFF) > level);

        assertThat(cells(png(image))).isEqualTo(drawn(expected));
    }

    private static BufferedImage painted(IntBinaryOperator rgb) {
        BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_RGB);
        for (int index = 0; index < SIDE * SIDE; index++) {
            image.setRGB(index % SIDE, index / SIDE, rgb.applyAsInt(index / SIDE, index % SIDE));
        }
        return image;
    }

    private static void scribble(BufferedImage image, Random random, int lines) {
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        pen.setColor(Color.BLACK);
        pen.setStroke(new BasicStroke(2.3f));
        for (int line = 0; line < lines; line++) {
            double top = random.nextDouble(SIDE);
            pen.draw(new Line2D.Double(0, top, SIDE, line % 2 == 0 ? top : random.nextDouble(SIDE)));
        }
    }

    private static boolean openIn(Path file, ReadOptions options) throws IOException {
        return MapFile.read(file, options).maze().isOpen(10, 10);
    }

    private static String cells(Path file) throws IOException {
        return drawn(MapFile.read(file).maze());
    }

    private Path png(BufferedImage image) throws IOException {
        Path file = folder.resolve("a.png");
        ImageIO.write(image, "png", file.toFile());
        return file;
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }
}
