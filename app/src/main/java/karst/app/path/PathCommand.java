package karst.app.path;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import karst.app.cli.Commands;
import karst.app.cli.MapOptions;
import karst.app.cli.OutputOptions;
import karst.console.Messages;
import karst.formats.MapFile;
import karst.formats.Scenario;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.Maze;
import karst.text.Refusal;
import karst.view.map.Areas;
import karst.view.map.DrawnLink;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code karst path}. */
@Command(
        name = "path",
        description = "Find a shortest route, a flow field, a range or a view, or check a scenario.",
        customSynopsis = {
            "karst path MAP --from ROW,COL --to ROW,COL [--sight] [OPTIONS]",
            "       karst path MAP --field|--flee --to ROW,COL [OPTIONS]",
            "       karst path MAP --from ROW,COL --reach COST|--view RADIUS [OPTIONS]",
            "       karst path MAP --scenario FILE [OPTIONS]"
        },
        footer = {
            "  karst path examples/cavern.txt --from 1,1 --to 13,58 -o route.png",
            "  karst path examples/marsh.txt --from 2,2 --to 17,40 --cost 9=wall --smooth",
            "  karst path examples/marsh.txt --field --to 17,40 -o heat.png",
            "  karst path examples/marsh.txt --from 2,2 --reach 6 --moves hex-odd-rows",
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
            converter = Goals.Converter.class,
            description =
                    "The goal, or an area as in 3,4:6,9. Repeat it for the nearest of many. Default: a text map's G.")
    private List<Area> to = new ArrayList<>();

    @Option(names = "--nearest", description = "If no goal can be reached, go as near as possible.")
    private boolean nearest;

    @Option(names = "--smooth", description = "Straighten the route into lines at any angle.")
    private boolean smooth;

    @Mixin(name = "Instead of a route:")
    private final QueryOptions asked = new QueryOptions();

    @Mixin(name = "The steps:")
    private final GridOptions grid = new GridOptions();

    @Mixin(name = "The mover:")
    private final MoverOptions mover = new MoverOptions();

    @Mixin
    private MapOptions reading;

    @Mixin
    private OutputOptions output;

    @Override
    public Integer call() throws IOException {
        PrintWriter out = spec.commandLine().getOut();
        OptionConflicts conflicts = new OptionConflicts(spec.commandLine().getParseResult());
        conflicts.check(new Goals(to));
        output.check(map);
        MapFile file = reading.read(map, spec.commandLine().getErr());
        conflicts.check(grid.movesOn(file), grid.describeMoves(file), mover.size());
        if (asked.scenario != null) {
            SearchSpace space = searchSpaceOf(file, false);
            Scenario queries = Scenario.read(asked.scenario, space.maze());
            ScenarioCheck check =
                    new ScenarioCheck(space, searchSpaceOf(file, file.hasWater()), queries, asked.prepare);
            check.print(output.format(), out);
            return check.allAgree() ? Commands.DONE : Commands.NO;
        }
        findEnds(file);
        Goals goals = new Goals(to);
        checkCells(file, goals);
        Optional<Cell> water = endOnWater(file, goals);
        water.ifPresent(cell -> conflicts.checkAfloat(cell, grid.movesOn(file)));
        SearchSpace space = searchSpaceOf(file, water.isPresent());
        warnOfBlockedLinks(space);
        QueryReport report = query(space, goals);
        output.save(report::picture);
        report.print(output.format(), out);
        return report.isFound() ? Commands.DONE : Commands.NO;
    }

    private QueryReport query(SearchSpace space, Goals goals) {
        if (from == null || asked.wantsField()) {
            Optional<Cell> start = Optional.ofNullable(from);
            return new FieldReport(FieldResult.of(space, goals, start, asked.flee, asked.range), start);
        }
        if (asked.reach != null) {
            return RangeReport.of(space, from, asked.reach, goals);
        }
        if (asked.view != null) {
            return new ViewReport(space, from, asked.view, goals);
        }
        return asked.sight
                ? new SightReport(space, from, goals.cells().get(0))
                : new RouteReport(new RouteResult(space, from, goals, space.find(from, goals), smooth));
    }

    private SearchSpace searchSpaceOf(MapFile file, boolean afloat) {
        return mover.on(file, grid, afloat, steps -> steps.withNearest(nearest).withSmoothing(smooth));
    }

    /** Takes the ends that a query needs and is not given from the map's marks. A goal is no threat. */
    private void findEnds(MapFile file) {
        if (to.isEmpty() && !asked.flee && !asked.wantsSurroundings()) {
            file.goal().ifPresent(goal -> to.add(Area.between(goal, goal)));
        }
        if (asked.wantsField()) {
            if (to.isEmpty()) {
                throw new Refusal(
                        asked.flee
                                ? "--flee needs a threat, as --to ROW,COL"
                                : "--field needs a goal, as --to ROW,COL");
            }
            return;
        }
        if (from == null) {
            from = file.start().orElse(null);
        }
        if (from == null && asked.wantsSurroundings()) {
            throw new Refusal((asked.reach != null ? "--reach" : "--view") + " needs a start, as --from ROW,COL");
        }
        if (from == null || (to.isEmpty() && !asked.wantsSurroundings())) {
            throw new Refusal(
                    "give both --from ROW,COL and --to ROW,COL, or a text map that marks both ends, as with S and G;"
                            + " or else --field or --scenario FILE");
        }
    }

    /** Finds a cell of water from which a search sets out. Without one, no step can be on water. */
    private Optional<Cell> endOnWater(MapFile file, Goals goals) {
        if (!file.hasWater() || asked.view != null) {
            return Optional.empty();
        }
        List<Cell> ends = new ArrayList<>(Stream.ofNullable(from).toList());
        if (asked.wantsField() || asked.sight) {
            ends.addAll(goals.cells());
        }
        grid.topologyOf(file).links().keySet().forEach(link -> ends.add(link.to()));
        return ends.stream().filter(file::isWater).findFirst();
    }

    private void checkCells(MapFile file, Goals goals) {
        Maze maze = file.maze();
        if (from != null) {
            checkInside("--from", from, maze);
        }
        goals.corners().forEach(corner -> checkInside("--to", corner, maze));
        grid.occupied().forEach(cell -> checkInside("--occupied", cell, maze));
        for (DrawnLink link : grid.topologyOf(file).links().keySet()) {
            checkInside("--link from", link.from(), maze);
            checkInside("--link to", link.to(), maze);
        }
    }

    private void checkInside(String option, Cell cell, Maze maze) {
        if (!Areas.contains(Areas.whole(maze), cell)) {
            throw new Refusal(option + " " + SearchSpace.format(cell) + " is outside " + map + ", which has rows 0 to "
                    + (maze.getHeight() - 1) + " and columns 0 to " + (maze.getWidth() - 1));
        }
    }

    private void warnOfBlockedLinks(SearchSpace space) {
        for (DrawnLink link : space.topology().links().keySet()) {
            String option = "--link " + SearchSpace.format(link.from()) + ":" + SearchSpace.format(link.to());
            space.withoutTerrain()
                    .whyBlocked(link.from(), "its start")
                    .or(() -> space.whyBlocked(link.to(), "its end"))
                    .ifPresent(why -> Messages.tell(
                            option + " cannot be taken: " + why,
                            spec.commandLine().getErr()));
        }
    }
}
