package karst.actors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import info.gridworld.actor.Actor;
import info.gridworld.actor.Rock;
import info.gridworld.grid.BoundedGrid;
import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import info.gridworld.grid.UnboundedGrid;
import java.awt.Color;
import java.awt.event.KeyEvent;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import karst.actors.cells.GridAreas;
import karst.actors.game.GameControls;
import karst.actors.game.KeyState;
import karst.actors.runtime.RunContext;
import karst.actors.scene.FrameRecorder;
import karst.actors.scene.GridFraming;
import karst.actors.scene.GridPalette;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.sight.FieldOfView;
import karst.view.PictureFormat;
import karst.view.Theme;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GameKitTest {
    private static final String CAVE = """
            ###########
            #h......e.#
            ###.#######
            #s..#######
            ###########
            """;

    private final Runnable leave = RunContext.propagator();
    private final MazeGrid<Actor> grid = new MazeGrid<>(Drawn.maze(CAVE));
    private final Actor hero = new Rock(Color.GREEN);

    @BeforeEach
    void beginAProgram() {
        new RunContext(1, world -> () -> {}).enter();
        hero.putSelfInGrid(grid, Drawn.find('h', CAVE));
    }

    @AfterEach
    void endIt() {
        leave.run();
    }

    @Test
    void keyIsDownWhileHeldAndATapCountsForOneStep() {
        KeyState keyboard = GameControls.current().keyboard();
        List<Boolean> down = new ArrayList<>();
        Runnable step = () -> keyboard.during(() -> down.add(GameKit.isKeyDown("up")));

        keyboard.press(KeyEvent.VK_UP, false);
        keyboard.release(KeyEvent.VK_UP);
        step.run();
        step.run();
        keyboard.press(KeyEvent.VK_UP, false);
        step.run();
        step.run();
        keyboard.press(KeyEvent.VK_UP, false); // It repeats.
        keyboard.release(KeyEvent.VK_UP);
        step.run();

        assertThat(down).containsExactly(true, false, true, true, false);
    }

    @Test
    void onlyTheLastTapOfAPauseCountsAndOnceIfTheProgramStepsItself() {
        KeyState keyboard = GameControls.current().keyboard();
        for (int key : List.of(KeyEvent.VK_P, KeyEvent.VK_R)) {
            keyboard.press(key, true);
            keyboard.release(key);
        }

        assertThat(Stream.of("P", "R", "R").map(GameKit::isKeyDown)).containsExactly(false, true, false);
    }

    @Test
    void fogLiftsFromTheFieldOfView() {
        ChunkedMaze maze = Drawn.maze(".#..\n#...\n..#.\n....\n");
        Actor viewer = new Actor();
        viewer.putSelfInGrid(new MazeGrid<>(maze), new Location(0, 0));
        GameKit.setFog(viewer, 3);

        assertThat(GridAreas.cellsOf(new Area(-1, -1, 4, 4))
                        .filter(GameKit::isInSight)
                        .map(cell -> new Cell(cell.getRow(), cell.getCol())))
                .contains(new Cell(1, 1))
                .containsExactlyElementsOf(
                        FieldOfView.over(maze).compute(0, 0, 3).cells());
    }

    @Test
    void fogWithoutWallsEndsOnlyAtTheGridsEdge() {
        Actor bounded = new Actor();
        bounded.putSelfInGrid(new BoundedGrid<>(2, 9), new Location(0, 0));
        Actor unbounded = new Actor();
        unbounded.putSelfInGrid(new UnboundedGrid<>(), new Location(0, 0));
        Area around = new Area(-5, -5, 5, 5);

        GameKit.setFog(bounded, 2);
        assertThat(GridAreas.cellsOf(around).filter(GameKit::isInSight)).hasSize(6);
        GameKit.setFog(unbounded, 2);
        assertThat(GridAreas.cellsOf(around).filter(GameKit::isInSight)).hasSize(21);
    }

    @Test
    void badValuesAreNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GameKit.isKeyDown("ctrl Z"))
                .withMessageContaining("no key is called \"ctrl Z\"");
        assertThatIllegalArgumentException().isThrownBy(() -> GameKit.isKeyDown("UPP"));
        assertThatIllegalArgumentException().isThrownBy(() -> GameKit.setSpeed(0));
        assertThatIllegalArgumentException().isThrownBy(() -> GameKit.setCellSize(513));
        assertThatIllegalArgumentException().isThrownBy(() -> GameKit.setFog(hero, 0));
    }

    @Test
    void torchLightsThePassageItsWallsAndTheMouthOfATurning() {
        GameKit.setFog(hero, 5);

        assertThat(lit()).isEqualTo("""
                *******....
                *******....
                *******....
                ...........
                ...........
                """);
        grid.setWall(new Location(2, 1), false);
        assertThat(GameKit.isInSight(Drawn.find('s', CAVE))).isTrue();
        GameKit.clearFog();
        assertThat(lit()).doesNotContain(".");
    }

    @Test
    void fogRemembersGroundButNotItsOccupants() throws IOException {
        GameKit.setCellSize(20);
        GameKit.setBackground(Color.YELLOW);
        GameKit.setGridLines(false);
        hero.moveTo(Drawn.find('s', CAVE));
        GameKit.setFog(hero, 2);
        GameKit.isInSight(hero.getLocation());
        hero.moveTo(Drawn.find('e', CAVE));
        new Rock(Color.RED).putSelfInGrid(grid, Drawn.find('s', CAVE));

        BufferedImage picture = photograph(grid);

        assertThat(picture.getWidth()).isEqualTo(2 * (11 * 20 + 1));
        assertThat(colourAt(picture, 'h')).isEqualTo(Theme.NIGHT);
        assertThat(colourAt(picture, 's')).isEqualTo(Theme.mix(Theme.NIGHT, Color.YELLOW, 0.3));
        assertThat(colourAt(picture, 'e').getGreen())
                .isGreaterThan(2 * colourAt(picture, 'e').getRed());
    }

    @Test
    void cameraKeepsItsActorInTheMiddleButStopsAtTheEdge() {
        GameKit.follow(hero);
        Rectangle2D view = new Rectangle2D.Double(0, 0, 5, 9);

        assertThat(GridFraming.following(grid, view)).isEqualTo(new Rectangle2D.Double(0, -2, 5, 9));
        hero.moveTo(new Location(1, 5));
        assertThat(GridFraming.following(grid, view).getCenterX()).isEqualTo(5.5);
        hero.removeSelfFromGrid();
        assertThat(GridFraming.following(grid, view)).isEqualTo(view);
    }

    @Test
    void wallsShowAtAnyScale() throws IOException {
        for (int side : List.of(20, 400, 3_000, 8_000)) {
            ChunkedMaze maze = new ChunkedMaze(side, side);
            maze.fill(new Cell(0, side / 2), new Cell(side - 1, side - 1), false);

            BufferedImage picture = photograph(new MazeGrid<>(maze));

            int y = picture.getHeight() * 21 / 40;
            assertThat(new Color(picture.getRGB(picture.getWidth() * 19 / 40, y)))
                    .isEqualTo(GridPalette.LIGHT.floor());
            assertThat(new Color(picture.getRGB(picture.getWidth() * 21 / 40, y)))
                    .isEqualTo(GridPalette.LIGHT.wall());
        }
    }

    @Test
    void settingsBelongToOneProgram() {
        GameKit.start();
        GameKit.setFog(hero, 1);
        assertThat(GameKit.isRunning()).isTrue();

        new RunContext(2, world -> () -> {}).enter();

        assertThat(GameKit.isRunning()).isFalse();
        assertThat(lit()).doesNotContain(".");
    }

    private String lit() {
        return GridAreas.cellsOf(new Area(0, 0, 4, 10))
                .map(cell -> (GameKit.isInSight(cell) ? "*" : ".") + (cell.getCol() == 10 ? "\n" : ""))
                .collect(Collectors.joining());
    }

    private static BufferedImage photograph(Grid<?> shown) throws IOException {
        FrameRecorder recorder = new FrameRecorder(2);
        recorder.add(shown);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        PictureFormat.PNG.write(recorder.pictures().get(0), png);
        return ImageIO.read(new ByteArrayInputStream(png.toByteArray()));
    }

    private static Color colourAt(BufferedImage picture, char letter) {
        Location cell = Drawn.find(letter, CAVE);
        return new Color(picture.getRGB(cell.getCol() * 40 + 20, cell.getRow() * 40 + 20));
    }
}
