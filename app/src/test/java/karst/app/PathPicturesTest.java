package karst.app;

import static karst.app.InProcess.karst;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import karst.formats.MapFile;
import karst.path.Moves;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The pictures of {@code karst path}, measured by their pixels. */
class PathPicturesTest {
    private static final int WALL = 0xFF3A3548;
    private static final int ROUTE = 0xFFE8710A;

    @TempDir
    Path folder;

    /** The caption is of the same colour, so the wall is found as the pixels that have it all around them. */
    @ParameterizedTest
    @CsvSource({"8, 1.0, 1.0", "hex-odd-rows, 0.75, 0.866", "hex-even-cols, 0.75, 1.155", "staggered-odd-rows, 0.5, 1.0"
    })
    void aWallHasTheShapeOfItsCell(String moves, double shareOfBox, double aspect) throws IOException {
        BufferedImage image = picture("S...G/...../...../..#../.....", "--moves " + moves);
        int width = image.getWidth();
        int[] wall = IntStream.range(3 * width, width * (image.getHeight() - 3))
                .filter(pixel -> IntStream.of(0, -3, 3, -3 * width, 3 * width)
                        .allMatch(step -> image.getRGB((pixel + step) % width, (pixel + step) / width) == WALL))
                .filter(pixel -> pixel / width > 100)
                .toArray();
        IntSummaryStatistics across =
                Arrays.stream(wall).map(pixel -> pixel % width).summaryStatistics();
        double wide = across.getMax() - across.getMin() + 1;
        int high = wall[wall.length - 1] / width - wall[0] / width + 1;

        assertThat(wall.length / (wide * high)).isBetween(shareOfBox - 0.05, shareOfBox + 0.05);
        assertThat(wide / high).isBetween(aspect - 0.05, aspect + 0.05);
    }

    @ParameterizedTest
    @CsvSource({"--wrap cols", "'--link 1,1:1,7:0'"})
    void noLineRunsThroughTheWallThatARouteGoesAround(String way) throws IOException {
        BufferedImage image = picture("...###.../.S.###.G./...###...", way);
        int middle = image.getWidth() / 2;
        int row = IntStream.range(0, image.getHeight())
                        .filter(y -> image.getRGB(middle, y) == WALL)
                        .max()
                        .orElseThrow()
                - 96;

        assertThat(image.getRGB(middle - 60, row, 120, 1, null, 0, 120)).containsOnly(WALL);
        assertThat(image.getRGB(0, 0, middle, image.getHeight(), null, 0, middle))
                .contains(ROUTE);
        assertThat(image.getRGB(middle, 0, middle, image.getHeight(), null, 0, middle))
                .contains(ROUTE);
    }

    @Test
    void svgOfAGiantHexWorldWithAFarLinkIsSmall() throws IOException {
        Path world = folder.resolve("world.karst");
        Path picture = folder.resolve("range.svg");
        karst("generate", "endless", "--seed", 7, "-o", world);

        assertThat(karst(
                                "path",
                                world,
                                "--from",
                                "30000001,30000001",
                                "--reach",
                                60,
                                "--moves",
                                "hex-odd-rows",
                                "--link",
                                "30000001,30000001:1,1:99",
                                "-o",
                                picture)
                        .status())
                .isZero();
        assertThat(Files.size(picture)).isBetween(2_000L, 500_000L);
    }

    @Test
    void aHexMapIsConvertedToAnSvgOfHexes() throws IOException {
        Path hexes = folder.resolve("hexes.karst");
        Path picture = folder.resolve("hexes.svg");
        MapFile.read(Files.writeString(folder.resolve("map.txt"), "..\n.#\n"))
                .withMoves(Moves.HEX_ODD_ROWS)
                .write(hexes);

        assertThat(karst("convert", hexes, picture).err()).doesNotContain("does not keep");
        assertThat(Files.readString(picture)).containsPattern("fill=\"#3a3548\" d=\"M[0-9. ]+(L[0-9. ]+){5}Z\"");
    }

    private BufferedImage picture(String rows, String options) throws IOException {
        Path map = Files.writeString(folder.resolve("map.txt"), rows.replace('/', '\n'));
        Path picture = folder.resolve("picture.png");
        karst(Stream.concat(Stream.of("path", map, "-o", picture), Stream.of(options.split(" ")))
                .toArray());
        return ImageIO.read(picture.toFile());
    }
}
