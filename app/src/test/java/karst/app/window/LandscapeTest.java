package karst.app.window;

import static karst.app.game.Input.BOW;
import static karst.app.game.Input.NORTH;
import static karst.app.game.Input.WEST;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import karst.app.cli.Size;
import karst.app.game.Deal;
import karst.app.game.Input;
import karst.app.game.Session;
import karst.maze.Cell;
import karst.view.Theme;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** In this cave the hunter starts at (1, 3), and the lair at (0, 0) is north, west, west, west from there. */
class LandscapeTest {
    private static final int SCALE = 100;
    private static final long LATER = 60_000;
    private static final int LIVING_FUR = new Color(0x7D4BBF).getRGB();
    private static final int STRAW = new Color(0xD2A24C).getRGB();
    private static final int DEAD_FUR = new Color(0x76609C).getRGB();

    @ParameterizedTest
    @ValueSource(ints = {10, 30, SCALE})
    void onlyVisitedRoomsShowUntilTheEndRevealsAll(int scale) {
        BufferedImage playing = draw(after(NORTH).at(LATER), scale);
        BufferedImage ended = draw(after(NORTH, BOW, WEST).at(LATER), scale);

        for (Cell far : List.of(new Cell(0, 7), new Cell(5, 7), new Cell(5, 0))) {
            assertThat(brightness(floorOf(far, playing))).isLessThan(60);
            assertThat(brightness(floorOf(far, ended))).isGreaterThan(70);
        }
    }

    @Test
    void smellIsRedAndHasPaleFumesThatACleanRoomLacks() {
        BufferedImage image = draw(after(NORTH, WEST, WEST).at(LATER), SCALE);
        Color smelly = floorOf(new Cell(0, 2), image);
        Color clean = floorOf(new Cell(0, 3), image);

        assertThat(smelly.getRed()).isGreaterThan(2 * smelly.getGreen());
        assertThat(clean.getRed()).isLessThan(2 * clean.getGreen());
        assertThat(pixelsOf(new Cell(0, 2), image)).anyMatch(rgb -> new Color(rgb).getBlue() > 150);
        assertThat(pixelsOf(new Cell(0, 3), image)).noneMatch(rgb -> new Color(rgb).getBlue() > 150);
    }

    @Test
    void bowIsSeenBeingDrawn() {
        Animation drawing = after(BOW);

        assertThat(LongStream.of(0, 80, LATER)
                        .mapToObj(millis -> pixelsOf(new Cell(1, 3), draw(drawing.at(millis), SCALE))))
                .doesNotHaveDuplicates();
    }

    @Test
    void arrowIsSeenFlyingBeforeTheWumpusIsSeenDead() {
        Animation shot = after(NORTH, WEST, WEST, BOW, WEST);
        List<Point2D> flight = LongStream.range(0, 30)
                .mapToObj(frame -> shot.at(20 * frame))
                .filter(moment -> moment.wumpus().isEmpty())
                .flatMap(moment -> moment.arrow().stream())
                .toList();

        assertThat(flight)
                .hasSizeGreaterThan(10)
                .extracting(place -> -place.getX())
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(pixelsOf(new Cell(0, 0), draw(shot.at(550), SCALE))).anyMatch(rgb -> new Color(rgb).getBlue() > 220);
        assertThat(pixelsOf(new Cell(0, 0), draw(shot.at(LATER), SCALE)))
                .contains(DEAD_FUR)
                .doesNotContain(LIVING_FUR);
    }

    @Test
    void afterAMissTheWumpusEndsInTheHuntersRoom() {
        BufferedImage image = draw(after(BOW, NORTH).at(LATER), SCALE);

        assertThat(pixelsOf(new Cell(1, 3), image)).contains(LIVING_FUR);
        assertThat(pixelsOf(new Cell(0, 0), image)).doesNotContain(LIVING_FUR).contains(STRAW);
    }

    @Test
    void nothingMovesOnceAnAnimationSaysItIsOver() {
        for (Animation animation : List.of(after(), after(NORTH), after(BOW), after(BOW, NORTH), after(Input.EAST))) {
            long end = LongStream.range(0, LATER)
                    .filter(animation::isOverAt)
                    .findFirst()
                    .orElseThrow();

            assertThat(animation.at(end)).isEqualTo(animation.at(LATER));
        }
    }

    private static Animation after(Input... inputs) {
        Animation animation = Animation.opening(Session.begin(Deal.of(new Size(8, 6), 7)));
        for (Input input : inputs) {
            Moment shown = animation.at(LATER);
            animation = Animation.from(shown, shown.session().after(input));
        }
        return animation;
    }

    private static BufferedImage draw(Moment moment, int scale) {
        BufferedImage image = new BufferedImage(8 * scale, 6 * scale, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setColor(Theme.NIGHT);
        graphics.fillRect(0, 0, image.getWidth(), image.getHeight());
        new Landscape(moment).draw(graphics, scale);
        return image;
    }

    private static Color floorOf(Cell room, BufferedImage image) {
        double scale = image.getWidth() / 8.0;
        return new Color(image.getRGB((int) ((room.col() + 0.5) * scale), (int) ((room.row() + 0.4) * scale)));
    }

    private static int brightness(Color color) {
        return Math.max(color.getRed(), color.getBlue());
    }

    private static List<Integer> pixelsOf(Cell room, BufferedImage image) {
        return Arrays.stream(image.getRGB(room.col() * SCALE, room.row() * SCALE, SCALE, SCALE, null, 0, SCALE))
                .boxed()
                .toList();
    }
}
