package karst.wumpus.desktop.paint;

import static karst.wumpus.ui.controller.Input.Key.BOW;
import static karst.wumpus.ui.controller.Input.Key.EAST;
import static karst.wumpus.ui.controller.Input.Key.HINT;
import static karst.wumpus.ui.controller.Input.Key.NORTH;
import static karst.wumpus.ui.controller.Input.Key.SOUTH;
import static karst.wumpus.ui.controller.Input.Key.WEST;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import karst.maze.Cell;
import karst.view.Theme;
import karst.wumpus.Agent;
import karst.wumpus.Command;
import karst.wumpus.classic.TunnelCaves;
import karst.wumpus.deal.RandomAgent;
import karst.wumpus.desktop.animation.Animation;
import karst.wumpus.desktop.animation.AnimationFrame;
import karst.wumpus.desktop.animation.CaveLayout;
import karst.wumpus.engine.State;
import karst.wumpus.ui.controller.GameController;
import karst.wumpus.ui.controller.Input;
import karst.wumpus.ui.save.Match;
import karst.wumpus.ui.testing.Matches;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LandscapeTest {
    private static final int SCALE = 100;
    private static final long LATER = 60_000;
    private static final int LIVING_FUR = new Color(0x7D4BBF).getRGB();
    private static final int STRAW = new Color(0xD2A24C).getRGB();
    private static final int DEAD_FUR = new Color(0x76609C).getRGB();
    private static final int PIT = new Color(0x030208).getRGB();
    private static final int WING = new Color(0x9A86D6).getRGB();
    private static final int MARK = new Color(0xFF7565).getRGB();
    private static final int SURE = new Color(0x6FE39A).getRGB();
    private static final int PROOF = new Color(0x7CCBFF).getRGB();

    private Match match = Matches.drawn(Matches.CAVE);

    @ParameterizedTest
    @ValueSource(ints = {10, 30, SCALE})
    void onlyVisitedRoomsShowUntilTheEndRevealsAll(int scale) {
        BufferedImage playing = draw(after(NORTH).at(LATER), scale);
        BufferedImage ended = draw(after(NORTH, BOW, WEST).at(LATER), scale);
        Cell far = new Cell(2, 1);

        assertThat(brightness(floorOf(far, playing))).isLessThan(60);
        assertThat(brightness(floorOf(far, ended))).isGreaterThan(70);
    }

    @Test
    void cavesThatDifferOnlyInWhatIsHiddenLookTheSame() {
        List<Integer> first = pixelsOf(draw(after(NORTH, EAST, HINT).at(LATER), SCALE));
        match = Matches.drawn("""
                o-o-o-o-o
                |     | |
                o-B o-H P
                |       |
                o-W-o-o-o
                """);

        assertThat(pixelsOf(draw(after(NORTH, EAST, HINT).at(LATER), SCALE)).equals(first))
                .isTrue();
    }

    @Test
    void smellIsRedAndHasPaleFumesThatACleanRoomLacks() {
        BufferedImage image = draw(after(NORTH, WEST, WEST).at(LATER), SCALE);
        Color smelly = floorOf(new Cell(0, 2), image);
        Color clean = floorOf(new Cell(0, 3), image);

        assertThat(smelly.getRed()).isGreaterThan(2 * smelly.getGreen());
        assertThat(clean.getRed()).isLessThan(2 * clean.getGreen());
        assertThat(pixelsOf(0, 2, image)).anyMatch(rgb -> new Color(rgb).getBlue() > 150);
        assertThat(pixelsOf(0, 3, image)).noneMatch(rgb -> new Color(rgb).getBlue() > 150);
    }

    @Test
    void draughtMarkAndTheProofOfAHintAreEachInTheirRoom() {
        BufferedImage image = draw(
                after(NORTH, EAST, new Input.Mark(9, false), Input.Key.ANSWER).at(LATER), SCALE);

        assertThat(pixelsOf(0, 4, image)).map(Color::new).anyMatch(badge -> badge.getBlue() > 2 * badge.getRed());
        assertThat(pixelsOf(1, 4, image)).contains(MARK).doesNotContain(PIT);
        assertThat(pixelsOf(0, 2, image)).contains(SURE);
        assertThat(pixelsOf(0, 3, image)).contains(PROOF);
        assertThat(pixelsOf(1, 4, draw(after(NORTH, EAST, SOUTH).at(LATER), SCALE)))
                .contains(PIT);
    }

    @Test
    void batsAreSeenCarryingTheHunterAndThenKnownInTheirRoost() {
        Animation ride = after(NORTH, WEST, WEST, SOUTH, WEST, SOUTH);

        assertThat(ride.at(600).ride()).isPresent();
        assertThat(ride.at(600).mayNarrate()).isFalse();
        assertThat(pixelsOf(2, 0, draw(ride.at(LATER), SCALE))).contains(WING);
    }

    @Test
    void bowIsSeenBeingDrawn() {
        Animation drawing = after(BOW);

        assertThat(LongStream.of(0, 80, LATER).mapToObj(millis -> pixelsOf(1, 3, draw(drawing.at(millis), SCALE))))
                .doesNotHaveDuplicates();
    }

    @Test
    void arrowIsSeenFlyingBeforeTheWumpusIsSeenDead() {
        Animation shot = after(NORTH, WEST, WEST, BOW, WEST);

        assertThat(flightOf(shot))
                .hasSizeGreaterThan(10)
                .extracting(place -> -place.getX())
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(pixelsOf(0, 0, draw(shot.at(550), SCALE))).anyMatch(rgb -> new Color(rgb).getBlue() > 220);
        assertThat(pixelsOf(0, 0, draw(shot.at(LATER), SCALE)))
                .contains(DEAD_FUR)
                .doesNotContain(LIVING_FUR);
    }

    @Test
    void textbookArrowFliesOnAsIfItHadHitNothing() {
        match = Matches.textbook();
        Animation shot = after(BOW, NORTH);

        assertThat(shot.at(LATER).visible().isWumpusAlive()).isFalse();
        assertThat(flightOf(shot)).anyMatch(place -> place.getY() < 0.5);
        assertThat(shot.at(LATER).wumpus()).isEmpty();
    }

    @Test
    void crookedArrowIsSeenOnlyInTheTunnelsThatAreKnown() {
        match = Matches.classic();
        Animation shot = after(new Input.Order(Command.shoot(List.of(5, 6, 15))));
        CaveLayout layout = shot.at(0).layout();

        assertThat(flightOf(shot))
                .isNotEmpty()
                .allMatch(place -> new Line2D.Double(layout.middleOf(1), layout.middleOf(5)).ptSegDist(place) < 0.01);
    }

    @Test
    void afterAMissTheWumpusEndsInTheHuntersRoom() {
        BufferedImage image = draw(after(BOW, NORTH).at(LATER), SCALE);

        assertThat(pixelsOf(1, 3, image)).contains(LIVING_FUR);
        assertThat(pixelsOf(0, 0, image)).doesNotContain(LIVING_FUR).contains(STRAW);
    }

    @Test
    void nothingMovesOnceAnAnimationSaysItIsOver() {
        for (Animation animation : List.of(after(), after(NORTH), after(BOW), after(BOW, NORTH), after(EAST))) {
            assertThat(animation.at(animation.length())).isEqualTo(animation.at(LATER));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5})
    void noRoomOfYobsCavesCoversAnother(int cave) {
        CaveLayout layout = CaveLayout.of(TunnelCaves.yobs(cave));

        for (int room = 1; room <= 20; room++) {
            for (int other = 1; other < room; other++) {
                assertThat(layout.middleOf(room).distance(layout.middleOf(other)))
                        .isGreaterThan(1.2);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"standard", "descent", "classic", "textbook"})
    void hunterStaysInViewAndEveryFrameCanBeDrawn(String rules) {
        GameController controller = new GameController(Matches.dealt(rules, 2));
        Animation animation = Animation.opening(controller.view());
        Agent agent = new RandomAgent(2);
        for (int move = 0; move < 60; move++) {
            State state = controller.view().match().state();
            Input input = move % 5 == 4 ? HINT : new Input.Order(agent.act(state.percept()));
            animation = Animation.from(animation.at(LATER), controller.apply(state.isOver() ? Input.Key.UNDO : input));
            draw(animation.at(17L * move), 26);

            assertThat(animation
                            .at(LATER)
                            .viewport()
                            .contains(animation.at(LATER).hunter()))
                    .isTrue();
        }
    }

    private static List<Point2D> flightOf(Animation shot) {
        return LongStream.range(0, 100)
                .mapToObj(frame -> shot.at(20 * frame))
                .filter(frame -> frame.wumpus().isEmpty())
                .flatMap(frame -> frame.arrow().stream())
                .map(AnimationFrame.Arrow::place)
                .toList();
    }

    private Animation after(Input... inputs) {
        GameController controller = new GameController(match);
        Animation animation = Animation.opening(controller.view());
        for (Input input : inputs) {
            animation = Animation.from(animation.at(LATER), controller.apply(input));
        }
        return animation;
    }

    private static BufferedImage draw(AnimationFrame frame, int scale) {
        BufferedImage image = new BufferedImage(5 * scale, 3 * scale, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setColor(Theme.NIGHT);
        graphics.fillRect(0, 0, image.getWidth(), image.getHeight());
        new Landscape(frame).draw(graphics, scale);
        return image;
    }

    private static Color floorOf(Cell room, BufferedImage image) {
        double scale = image.getWidth() / 5.0;
        return new Color(image.getRGB((int) ((room.col() + 0.5) * scale), (int) ((room.row() + 0.4) * scale)));
    }

    private static int brightness(Color color) {
        return Math.max(color.getRed(), color.getBlue());
    }

    private static List<Integer> pixelsOf(int row, int col, BufferedImage image) {
        return pixelsOf(image.getSubimage(col * SCALE, row * SCALE, SCALE, SCALE));
    }

    private static List<Integer> pixelsOf(BufferedImage image) {
        return Arrays.stream(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                .boxed()
                .toList();
    }
}
