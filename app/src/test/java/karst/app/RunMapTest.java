package karst.app;

import static karst.app.InProcess.karst;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Function;
import karst.app.testing.Coursework;
import karst.app.testing.Outcome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunMapTest {
    private Coursework work;
    private Path map;

    @BeforeEach
    void drawACave(@TempDir Path folder) throws IOException {
        work = new Coursework(folder);
        map = work.save("cave.txt", "######\n#....#\n######\n");
    }

    @Test
    void bugKeepsToTheCave() throws IOException {
        Outcome outcome = run(work.runner("Main", "world.add(new Location(1, 1), new Bug());"), 6);

        assertThat(outcome.out())
                .startsWith("After 6 steps: 4 occupants in a grid of 6x3.\n\n######\n#FFFB#\n######\n");
    }

    @Test
    void actorOnAWallIsToldWhereTheGroundIs() throws IOException {
        Outcome outcome = run(work.runner("Main", "world.add(new Location(0, 2), new Bug());"), 1);

        assertThat(outcome.status()).isOne();
        assertThat(outcome.err())
                .hasLineCount(1)
                .contains("Main.java:1", "(0, 2) is a wall", "the nearest open cell is (1, 2)");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "BoundedGrid<Actor> grid = new BoundedGrid<>(9, 9); early(grid); world = new ActorWorld(grid);",
                "Grid<Actor> grid = new UnboundedGrid<>(); early(grid); world = new ActorWorld(); world.setGrid(grid);",
                "var grid = new BoundedGrid<Actor>(9, 9) {}; early(grid); world = new ActorWorld(grid) {};"
            })
    void gridThatTheProgramKeepsIsTheMapToo(String making) throws IOException {
        Path main = work.type("Main", """
                public class Main {
                    static void early(Grid<Actor> grid) { new Rock().putSelfInGrid(grid, new Location(1, 1)); }
                    public static void main(String[] args) {
                        ActorWorld world;
                        %s
                        new Critter().putSelfInGrid(grid, new Location(1, 2));
                        grid.put(new Location(1, 4), new Flower());
                        world.setMessage(grid.getNumCols() + " " + grid.isValid(new Location(0, 0)) + " "
                                + grid.get(new Location(1, 1)).getLocation() + " " + world.getGrid().getClass());
                        if (world.getGrid() != grid
                                || karst.actors.GridWorldUtilities.getEmptyLocations(grid).size() > 1) {
                            throw new IllegalStateException();
                        }
                        world.show();
                    }
                }
                """.formatted(making));

        assertThat(run(main, 1).out()).contains("6 false (1, 1) class karst.actors.MazeGrid", "#R.CF#");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "((Board) world.getGrid()).count()",
                "((Counting) world.getGrid()).count()",
                "((BoundedGrid<Actor>) world.getGrid()).getOccupiedLocations().size()",
                "world.getGrid() instanceof Board board ? board.count() : 0",
                "kept.countThroughSuper()",
                "kept.get(CELL).getLocation().getCol() - 3",
                "((karst.actors.MazeGrid<Actor>) (Grid<Actor>) kept).isWall(new Location(0, 0)) ? 1 : 0",
                "java.util.stream.Stream.of(CELL).map(kept::get).filter(Objects::nonNull).count()",
                "java.util.stream.Stream.of(kept).mapToInt(Grid::getNumRows).sum() - 2",
                "List.of(kept).toString().contains(\"Rock\") ? 1 : 0",
                "kept.equals(world.getGrid()) ? 1 : 0"
            })
    void programsOwnClassOfGridStandsForTheMap(String one) throws IOException {
        Path main = work.type("Main", """
                interface Counting { int count(); }
                class Board extends BoundedGrid<Actor> implements Counting {
                    Board() { super(2, 2); }
                    public Actor get(Location cell) { return super.get(cell); }
                    public int count() { return getOccupiedLocations().size(); }
                    int countThroughSuper() { return super.getOccupiedLocations().size(); }
                }
                public class Main {
                    static final Location CELL = new Location(1, 4);
                    public static void main(String[] args) {
                        Board kept = new Board();
                        kept.get(new Location(0, 0));
                        ActorWorld world = new ActorWorld(kept);
                        world.add(CELL, new Rock());
                        System.out.println(%s);
                        world.show();
                    }
                }
                """.formatted(one));

        Outcome outcome = run(main, 0);

        assertThat(outcome.err()).isEmpty();
        assertThat(outcome.out()).startsWith("1\n").contains("#...R#");
    }

    @Test
    void worldThatNarrowsItsGetGridIsInTheMap() throws IOException {
        Path main = work.type("Main", """
                public class Main extends ActorWorld {
                    public BoundedGrid<Actor> getGrid() { return (BoundedGrid<Actor>) super.getGrid(); }
                    public static void main(String[] args) {
                        Main world = new Main();
                        world.add(new Location(1, 1), new Bug());
                        world.show();
                    }
                }
                """);

        assertThat(run(main, 6).out()).contains("#FFFB#");
    }

    @Test
    void gridThatIsSetAfterShowIsTheMapToo() throws IOException {
        Path main = work.runner("Main", """
                world.show();
                var level = new karst.actors.MazeGrid<Actor>(karst.generate.Generator.CAVE.generate(20, 20, 1));
                world.setGrid(level);
                level.setWall(new Location(1, 4), true);
                new Rock().putSelfInGrid(level, new Location(1, 1));
                """);

        assertThat(run(main, 1).out()).contains("\n#R..##\n");
    }

    @Test
    void mapThatCannotBeReadIsRefusedBeforeTheProgramRuns() throws IOException {
        Path main = work.runner("Main", "System.out.println(1);");

        karst("run", main, "--map", work.folder().resolve("none.txt"), "--steps", 1)
                .assertRefused("none.txt", "no such file");
        karst("run", main, "--ones-open", "--steps", 1).assertRefused("--map");
        karst("run", main, "--map", map, "--steps", 1, "-o", map).assertRefused("would replace the input");
    }

    @Test
    void gradingTakesTheMapAndRefusesAParameterThatTheSolutionDoesNotRead() throws IOException {
        Path runner = work.runner("Main", "world.add(new Location(1, 1), new Pupil());");
        String pupil = "public class Pupil extends info.gridworld.actor.Bug { { setDirection(%s); } }";
        Path solution =
                work.save("solution/Pupil.java", pupil.formatted("karst.actors.Experiment.parameter(\"n\", 0)"));
        Path pupils = work.save("class/Pupil.java", pupil.formatted("0")).getParent();
        Function<String, Outcome> graded = setting -> karst(
                "run",
                runner,
                "--each",
                pupils,
                "--expect",
                solution,
                "--map",
                map,
                "--steps",
                1,
                "--seed",
                1,
                "--set",
                setting);

        assertThat(graded.apply("n=90").out()).contains("Pupil.java,differs,0,1,1");
        graded.apply("N=90").assertRefused("is not read by the program");
    }

    @Test
    void stopEndsTheSteps() throws IOException {
        Path main = work.actor("if (turn == 3) karst.actors.GameKit.stop();");

        assertThat(karst("run", main, "--steps", 9).out()).startsWith("After 3 steps");
    }

    private Outcome run(Path program, int steps) {
        return karst("run", program, "--map", map, "--steps", steps, "--seed", 1);
    }
}
