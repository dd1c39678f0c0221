package karst.app.crowd;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import karst.app.cli.Commands;
import karst.app.cli.MapOptions;
import karst.app.cli.MovesConverter;
import karst.app.cli.OutputOptions;
import karst.console.Format;
import karst.console.Messages;
import karst.crowd.Plan;
import karst.formats.MapFile;
import karst.io.Seeds;
import karst.path.Moves;
import karst.path.PathFinder;
import karst.text.Refusal;
import karst.view.GifWriter;
import karst.view.PictureFiles;
import karst.view.PictureFormat;
import karst.view.map.CrowdFilm;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code karst crowd}. */
@Command(
        name = "crowd",
        description =
                "Plan paths for many agents at once, so that no two collide. A step takes one tick on any terrain.",
        customSynopsis = {
            "karst crowd MAP --scenario FILE [--agents N] [OPTIONS]",
            "       karst crowd MAP --agents N [OPTIONS]"
        },
        footer = {
            "  karst crowd examples/depot.txt --agents 150 --seed 1 -o crowd.gif",
            "  karst crowd examples/depot.txt --scenario examples/depot.scen --format json",
            "  karst crowd examples/depot.txt --agents 100 --moves 8 --improve 1"
        })
public final class CrowdCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "MAP", description = MapOptions.FORMATS)
    @SuppressWarnings("NullAway.Init") // Picocli sets it, or refuses the command.
    private Path map;

    @Option(
            names = "--scenario",
            paramLabel = "FILE",
            description = "A Moving AI .scen file, with an agent in each row. Default: they are placed by the seed.")
    private @Nullable Path scenario;

    @Option(names = "--agents", paramLabel = "N", description = "How many. Default: all of the scenario's.")
    private @Nullable Long count;

    @Option(names = "--seed", paramLabel = "N", description = "Find the same first plan again. Default: a new one.")
    private @Nullable Long givenSeed;

    @Option(
            names = "--moves",
            paramLabel = "MOVES",
            converter = MovesConverter.class,
            description = "As in karst path, such as 8 or hex-odd-rows. Default: the map's, or 4.")
    private @Nullable Moves givenMoves;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "Give up on a first plan after this. Default: 60.")
    private Duration timeout = Duration.ofMinutes(1);

    @Option(names = "--improve", paramLabel = "SECONDS", description = "Then look for cheaper plans for so long.")
    private Duration improve = Duration.ZERO;

    @Option(names = "--format", paramLabel = "text|json|csv", description = "How to print the result. Default: text.")
    private Format format = Format.TEXT;

    @Option(names = "-o", paramLabel = "FILE", description = "Also film it in a .gif, or draw it in a .svg or .png.")
    private @Nullable Path picture;

    @Mixin
    private MapOptions reading;

    @Override
    public Integer call() throws IOException {
        PrintWriter err = spec.commandLine().getErr();
        checkPicture();
        MapFile file = reading.read(map, err);
        Moves moves = MovesConverter.movesOn(file, givenMoves, Moves.FOUR);
        PathFinder finder = file.finder(moves);
        long seed = givenSeed != null ? givenSeed : Seeds.drawn();
        Agents agents = agentsOn(file, finder, seed);
        TimedPlanning planning = new TimedPlanning(agents.plannerOn(finder, seed), agents.count(), err);
        Plan plan = planning.plan(timeout, improve);
        PlanReport report = new PlanReport(plan, agents.count(), seed, planning.isOutOfMemory());
        if (picture != null && plan.status() == Plan.Status.SOLVED) {
            save(new CrowdFilm(file.maze(), moves, plan, report.caption()), picture);
        }
        if (givenSeed == null && format != Format.TEXT) {
            Messages.tell("this plan is --seed " + seed, err);
        }
        report.print(format, spec.commandLine().getOut(), err);
        return plan.status() == Plan.Status.SOLVED ? Commands.DONE : Commands.NO;
    }

    private Agents agentsOn(MapFile file, PathFinder finder, long seed) throws IOException {
        if (count != null && count < 1) {
            throw new Refusal("--agents " + count + " is not 1 or more");
        }
        if (scenario != null) {
            return Agents.read(scenario, file.maze(), Optional.ofNullable(count));
        }
        if (count == null) {
            throw new Refusal("give --scenario FILE, or --agents N to have so many placed at random");
        }
        return Agents.placed(file.maze(), finder, count, seed);
    }

    private void checkPicture() throws IOException {
        if (picture == null) {
            return;
        }
        if (!GifWriter.isGif(picture) && PictureFormat.of(picture).isEmpty()) {
            throw new Refusal("-o " + picture + " does not end in .gif, .svg or .png");
        }
        OutputOptions.checkApart(picture, map);
        if (scenario != null) {
            OutputOptions.checkApart(picture, scenario);
        }
        OutputOptions.checkWritable(picture);
    }

    private static void save(CrowdFilm film, Path file) {
        PictureFiles.write(file, out -> {
            if (GifWriter.isGif(file)) {
                film.writeGif(out);
            } else {
                PictureFormat.of(file).orElseThrow().write(film.paths(), out);
            }
        });
    }
}
