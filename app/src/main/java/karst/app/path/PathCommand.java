package karst.app.path;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import karst.app.cli.Commands;
import karst.app.cli.MapOptions;
import karst.app.cli.OutputOptions;
import karst.app.cli.Values;
import karst.formats.MapFile;
import karst.formats.Scenario;
import karst.maze.Cell;
import karst.maze.Maze;
import karst.path.Moves;
import karst.path.PathOptions;
import karst.text.Refusal;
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
        description = "Find a shortest route, a flow field or a line of sight, or check a scenario.",
        customSynopsis = {
            "karst path MAP --from ROW,COL --to ROW,COL [--sight] [OPTIONS]",
            "       karst path MAP --field|--flee --to ROW,COL [OPTIONS]",
            "       karst path MAP --scenario FILE [OPTIONS]"
        },
        footer = {
            "  karst path examples/cavern.txt --from 1,1 --to 13,58 -o route.png",
            "  karst path examples/marsh.txt --from 2,2 --to 17,40 --cost 9=wall --smooth",
            "  karst path examples/marsh.txt --field --to 17,40 -o heat.png",
            "  karst path examples/cavern.txt --scenario examples/cavern.scen"
        })
public final class PathCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "MAP", description = MapOptions.FORMATS)
    @SuppressWarnings("NullAway.Init") // Picocli sets it, or refuses the command.
    private Path map;

    @Option(
            names = "--from",
            paramLabel = "ROW,COL",
            description = "The start. 0,0 is the top left. Default: a text map's S.")
    private @Nullable Cell from;

    @Option(
            names = "--to",
            paramLabel = "ROW,COL",
            description = "The goal. Repeat it for the nearest of many. Default: a text map's G.")
    private List<Cell> to = new ArrayList<>();

    @Option(names = "--nearest", description = "If no goal can be reached, go as near as possible.")
    private boolean nearest;

    @Option(names = "--smooth", description = "Straighten the route into lines at any angle.")
    private boolean smooth;

    @Mixin
    private MoverOptions mover;

    @Option(names = "--field", description = "Give each cell's distance to the nearest goal, and its next step.")
    private boolean field;

    @Option(names = "--flee", description = "Likewise, but the cells of --to are threats, and the steps lead away.")
    private boolean flee;

    @Option(
            names = "--range",
            paramLabel = "COST",
            converter = RangeConverter.class,
            description = "End the field at this distance.")
    private double range = Double.POSITIVE_INFINITY;

    @Option(names = "--sight", description = "Tell whether the straight line from --from to --to is clear.")
    private boolean sight;

    @Option(names = "--scenario", paramLabel = "FILE", description = "Answer every query of a Moving AI .scen file.")
    private @Nullable Path scenario;

    @Option(names = "--prepare", description = "Spend time on the map first, to answer a scenario faster.")
    private boolean prepare;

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
        checkOptions();
        output.check(map);
        MapFile file = reading.read(map, spec.commandLine().getErr());
        findEnds(file);
        SearchSpace space = searchSpaceOf(file);
        if (from != null) {
            checkInside("--from", from, space.maze());
        }
        to.forEach(goal -> checkInside("--to", goal, space.maze()));
        if (from != null) {
            checkWater(file, from);
        }
        if (field || flee || sight) {
            to.forEach(goal -> checkWater(file, goal));
        }
        QueryReport report = query(space, to.stream().distinct().toList());
        output.save(report::picture);
        report.print(output.format(), out);
        return report.isFound() ? Commands.DONE : Commands.NO;
    }

    private QueryReport query(SearchSpace space, List<Cell> goals) {
        if (from == null || field || flee) {
            return new FieldReport(FieldResult.of(space, goals, flee, range), Optional.ofNullable(from));
        }
        return sight
                ? new SightReport(space, from, goals.get(0))
                : new RouteReport(new RouteResult(space, from, goals, space.find(from, goals), smooth));
    }

    private SearchSpace searchSpaceOf(MapFile file) {
        return mover.on(file, PathOptions.DEFAULT.withNearest(nearest).withSmoothing(smooth));
    }

    private void checkOptions() {
        if (prepare) {
            throw new Refusal("--prepare pays off only over many queries, so it needs --scenario FILE");
        }
        if (sight) {
            refuse("--sight looks along one straight line, so it", "--field", "--flee", "--nearest", "--smooth");
            refuse("terrain blocks no view, so --sight", "--cost", "--ignore-costs");
            if (to.size() > 1) {
                throw new Refusal("--sight looks along one straight line, so it takes one --to");
            }
        }
        if (field || flee) {
            checkField();
        } else if (Double.isFinite(range)) {
            throw new Refusal("--range is the size of a field, so it needs --field or --flee");
        }
    }

    private void checkField() {
        refuse("a field is followed a step at a time, so it", "--smooth");
        if (field) {
            refuse("--field leads towards --to, so it", "--flee");
        } else {
            refuse("--flee leads away from --to, so it", "--nearest");
        }
    }

    /** Takes the ends that are not given from the map's marks. A field needs no start, and a goal is no threat. */
    private void findEnds(MapFile file) {
        if (to.isEmpty() && !flee) {
            file.goal().ifPresent(to::add);
        }
        if (field || flee) {
            if (to.isEmpty()) {
                throw new Refusal(
                        flee ? "--flee needs a threat, as --to ROW,COL" : "--field needs a goal, as --to ROW,COL");
            }
            return;
        }
        if (from == null) {
            from = file.start().orElse(null);
        }
        if (from == null || to.isEmpty()) {
            throw new Refusal(
                    "give both --from ROW,COL and --to ROW,COL, or a text map that marks both ends, as with S and G;"
                            + " or else --field or --scenario FILE");
        }
    }

    /** Refuses the options that a finder would get wrong for a cell of water, which it takes for a wall. */
    private void checkWater(MapFile file, Cell cell) {
        if (file.isWater(cell)) {
            String reason = SearchSpace.format(cell) + " is water, where only plain routes are found, so it";
            refuse(reason, "--field", "--flee", "--sight", "--nearest", "--smooth", "--cost");
            if (mover.size() > 1) {
                refuse(reason, "--mover-size");
            }
        }
    }

    /** Refuses the first of some options that is given. The reason ends in the subject of "goes without". */
    private void refuse(String reason, String... options) {
        for (String option : options) {
            if (spec.commandLine().getParseResult().hasMatchedOption(option)) {
                throw new Refusal(reason + " goes without " + option);
            }
        }
    }

    private void checkInside(String option, Cell cell, Maze maze) {
        if (cell.row() < 0 || cell.row() >= maze.getHeight() || cell.col() < 0 || cell.col() >= maze.getWidth()) {
            throw new Refusal(option + " " + SearchSpace.format(cell) + " is outside " + map + ", which has rows 0 to "
                    + (maze.getHeight() - 1) + " and columns 0 to " + (maze.getWidth() - 1));
        }
    }

    private int checkScenario(Path file, PrintWriter out) throws IOException {
        refuse(
                "--scenario brings its own queries, so it",
                "--from",
                "--to",
                "-o",
                "--field",
                "--flee",
                "--range",
                "--sight");
        refuse("the lengths in a scenario file are of plain routes, so it", "--nearest", "--smooth", "--mover-size");
        if (mover.moves() != Moves.EIGHT) {
            throw new Refusal("the lengths in a scenario file are for eight moves, so it goes without --moves 4");
        }
        SearchSpace space = searchSpaceOf(reading.read(map, spec.commandLine().getErr()));
        Scenario queries = Scenario.read(file, space.maze());
        queries.queries().forEach(query -> checkWater(space.map(), query.start()));
        ScenarioCheck check = new ScenarioCheck(space, queries, prepare);
        check.print(output.format(), out);
        return check.allAgree() ? Commands.DONE : Commands.NO;
    }

    static final class RangeConverter implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            if (!text.matches(Values.NUMBER)) {
                throw Values.isNot(text, "a distance of 0 or more, such as 40");
            }
            return Double.valueOf(text);
        }
    }
}
