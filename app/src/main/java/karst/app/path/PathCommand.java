package karst.app.path;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import karst.app.cli.Commands;
import karst.app.cli.MapOptions;
import karst.app.cli.OutputOptions;
import karst.app.cli.Refusal;
import karst.app.cli.Values;
import karst.formats.Scenario;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.maze.Maze;
import karst.path.Moves;
import karst.path.PathFinder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code karst path}. */
@Command(
        name = "path",
        description = "Find a shortest route on a map, or check a whole scenario file.",
        customSynopsis = {
            "karst path MAP --from ROW,COL --to ROW,COL [OPTIONS]",
            "       karst path MAP --scenario FILE [OPTIONS]"
        },
        footer = {
            "  karst path examples/cavern.txt --from 1,1 --to 13,58 -o route.png",
            "  karst path examples/cavern.txt --scenario examples/cavern.scen"
        })
public final class PathCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "MAP", description = MapOptions.FORMATS)
    @SuppressWarnings("NullAway.Init") // Picocli sets it, or refuses the command.
    private Path map;

    @Option(names = "--from", paramLabel = "ROW,COL", description = "The start. 0,0 is the top left.")
    private @Nullable Cell from;

    @Option(names = "--to", paramLabel = "ROW,COL", description = "The goal.")
    private @Nullable Cell to;

    @Option(
            names = "--moves",
            paramLabel = "4|8",
            converter = MovesConverter.class,
            description = "With 8, the default, diagonal steps are allowed but cut no corner.")
    private Moves moves = Moves.EIGHT;

    @Option(names = "--scenario", paramLabel = "FILE", description = "Answer every query of a Moving AI .scen file.")
    private @Nullable Path scenario;

    @Mixin
    private MapOptions reading;

    @Mixin
    private OutputOptions output;

    @Override
    public Integer call() throws IOException {
        PrintWriter out = spec.commandLine().getOut();
        if (scenario != null) {
            return checkScenario(scenario, out);
        }
        if (from == null || to == null) {
            throw new Refusal("give both --from ROW,COL and --to ROW,COL, or else --scenario FILE");
        }
        return findRoute(from, to, out);
    }

    private int findRoute(Cell start, Cell goal, PrintWriter out) throws IOException {
        output.check(map);
        ChunkedMaze maze = reading.read(map).maze();
        checkInside("--from", start, maze);
        checkInside("--to", goal, maze);
        Journey journey =
                new Journey(maze, start, goal, PathFinder.on(maze, moves).find(start, goal));
        output.save(() -> new RoutePicture(journey));
        new RouteReport(journey).print(output.format(), out);
        return journey.route().cells().isEmpty() ? Commands.NO : Commands.DONE;
    }

    private void checkInside(String option, Cell cell, Maze maze) {
        if (cell.row() < 0 || cell.row() >= maze.getHeight() || cell.col() < 0 || cell.col() >= maze.getWidth()) {
            throw new Refusal(option + " " + Journey.spelled(cell) + " is outside " + map + ", which has rows 0 to "
                    + (maze.getHeight() - 1) + " and columns 0 to " + (maze.getWidth() - 1));
        }
    }

    private int checkScenario(Path file, PrintWriter out) throws IOException {
        if (from != null || to != null || output.wantsPicture()) {
            throw new Refusal("--scenario brings its own queries, so it goes without --from, --to and -o");
        }
        if (moves != Moves.EIGHT) {
            throw new Refusal("the lengths in a scenario file are for eight moves, so it goes without --moves 4");
        }
        ChunkedMaze maze = reading.read(map).maze();
        ScenarioCheck check = new ScenarioCheck(PathFinder.on(maze, moves), Scenario.read(file, maze));
        check.print(output.format(), out);
        return check.allAgree() ? Commands.DONE : Commands.NO;
    }

    static final class MovesConverter implements ITypeConverter<Moves> {
        @Override
        public Moves convert(String text) {
            return switch (text) {
                case "4" -> Moves.FOUR;
                case "8" -> Moves.EIGHT;
                default -> throw Values.isNot(text, "4 or 8");
            };
        }
    }
}
