package karst.app;

import static karst.app.InProcess.karst;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import javax.imageio.ImageIO;
import karst.app.testing.Outcome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PathCommandTest {
    @TempDir
    Path folder;

    private Path map;

    @BeforeEach
    void drawMap() throws IOException {
        map = Files.writeString(folder.resolve("map.txt"), "...#.\n...#.\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "de", "tr", "ar-EG"})
    void textShowsTheRouteTheSameInEveryLocale(String language) {
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(language));
        try {
            assertThat(karst("path", map, "--from", "0,0", "--to", "1,2", "--format", "TEXT"))
                    .isEqualTo(new Outcome(
                            0,
                            "Shortest route from 0,0 to 1,2: cost 2.4142, 2 steps.\nS  # \n *G# \nVia 0,0 1,1 1,2\n",
                            ""));
        } finally {
            Locale.setDefault(usual);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"svg", "png"})
    void pictureOfAGiantWorldShowsTheRoutesSurroundings(String kind, @TempDir Path place) throws IOException {
        Path world = place.resolve("world.karst");
        Path picture = place.resolve("route." + kind);
        karst("generate", "endless", "--seed", 7, "-o", world);

        assertThat(karst("path", world, "--from", "30000001,30000001", "--to", "30000041,30000061", "-o", picture)
                        .status())
                .isZero();

        assertThat(Files.size(picture)).isBetween(2_000L, 500_000L);
    }

    @Test
    void jsonAndCsvListEveryCell() {
        assertThat(karst("path", map, "--from", "0,0", "--to", "0,1", "--format", "json")
                        .out())
                .isEqualTo("{\"status\":\"found\",\"cost\":1.0,\"cells\":[[0,0],[0,1]]}\n");
        assertThat(karst("path", map, "--from", "1,2", "--to", "1,0", "--format", "csv")
                        .out())
                .isEqualTo("row,col\n1,2\n1,1\n1,0\n");
    }

    @Test
    void fourMovesTakeNoDiagonal() {
        assertThat(karst("path", map, "--from", "0,0", "--to", "1,2", "--moves", 4)
                        .out())
                .contains("cost 3, 3 steps");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {"0,0;0,4;walls part them", "0,3;0,0;the start is a wall", "0,0;1,3;the goal is a wall"})
    void noRouteIsStatusOneWithTheReason(String from, String to, String reason) {
        assertThat(karst("path", map, "--from", from, "--to", to))
                .isEqualTo(new Outcome(1, "No route from " + from + " to " + to + ": " + reason + ".\n", ""));
        assertThat(karst("path", map, "--from", from, "--to", to, "--format", "json"))
                .isEqualTo(new Outcome(1, "{\"status\":\"unreachable\",\"cells\":[]}\n", ""));
    }

    @Test
    void pictureHasTheRouteOnlyIfThereIsOne() throws IOException {
        Path picture = folder.resolve("route.png");

        karst("path", map, "--from", "0,0", "--to", "0,2", "-o", picture);
        assertThat(pixelsOf(picture)).contains(new Color(0xE8710A).getRGB());

        karst("path", map, "--from", "0,0", "--to", "0,4", "-o", picture);
        assertThat(pixelsOf(picture)).doesNotContain(new Color(0xE8710A).getRGB());
    }

    @Test
    void scenarioCountsWhatAgreesAndNamesWhatDoesNot() throws IOException {
        Path scenario = Files.writeString(folder.resolve("map.scen"), """
                version 1
                0 map 5 2 0 0 2 1 2.41421
                0 map 5 2 0 0 4 0 0
                0 map 5 2 2 0 0 0 3
                """);

        Outcome text = karst("path", map, "--scenario", scenario);

        assertThat(text.status()).isOne();
        assertThat(text.out())
                .startsWith("2 of 3 queries agree with the file.\nThey took ")
                .endsWith("""
                        line  fromRow  fromCol  toRow  toCol  expected  cost
                           4        0        2      0      0         3     2
                        """);
        assertThat(karst("path", map, "--scenario", scenario, "--format", "json")
                        .out())
                .startsWith("{\"queries\":3,\"agree\":2,\"seconds\":")
                .endsWith("\"differences\":[{\"line\":4,\"fromRow\":0,\"fromCol\":2,\"toRow\":0,\"toCol\":0,"
                        + "\"expected\":3.0,\"cost\":2.0}]}\n");
        assertThat(karst("path", map, "--scenario", scenario, "--format", "csv").out())
                .endsWith("3,0,0,0,4,,,true\n4,0,2,0,0,3.0,2.0,false\n");
    }

    private static int[] pixelsOf(Path png) throws IOException {
        BufferedImage image = ImageIO.read(png.toFile());
        return Arrays.stream(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                .distinct()
                .toArray();
    }
}
