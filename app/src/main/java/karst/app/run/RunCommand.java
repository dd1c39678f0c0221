package karst.app.run;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import karst.actors.runtime.Setup;
import karst.app.cli.Commands;
import karst.app.cli.Format;
import karst.app.cli.MapOptions;
import karst.app.cli.Refusal;
import karst.app.headless.HeadlessRun;
import karst.app.headless.ProgramFailure;
import karst.app.headless.WorldReport;
import karst.app.loader.CompileFailure;
import karst.app.loader.Program;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code karst run}. */
@Command(
        name = "run",
        description = "Compile and run a GridWorld program. This is no sandbox: it can do whatever you can.",
        customSynopsis = "karst run PROGRAM [OPTIONS]",
        footer = {
            "  karst run box-bug",
            "  karst run examples/gridworld/crab/CrabRunner.java --steps 20 --seed 7",
            "  karst run life --steps 100 --format json"
        })
public final class RunCommand implements Callable<Integer> {
    /** A drawn seed is short enough to type again. */
    private static final int DRAWN_SEEDS = 1_000_000_000;

    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "PROGRAM",
            description = "A .java file, a folder, or an example: box-bug, chameleon, crab, jumping or life.")
    @SuppressWarnings("NullAway.Init") // Picocli sets it, or refuses the command.
    private Path source;

    @Option(names = "--main", paramLabel = "CLASS", description = "The class to start from, if several have a main.")
    private @Nullable String main;

    @Option(names = "--steps", paramLabel = "N", description = "Open no window: step the world N times and print it.")
    private @Nullable Long steps;

    @Option(names = "--seed", paramLabel = "N", description = "Make the same random choices again. Default: new ones.")
    private @Nullable Long givenSeed;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "With --steps, how long main or one step may take. Default: 10.")
    private Duration timeout = Duration.ofSeconds(10);

    @Option(names = "--map", paramLabel = "FILE", description = "Put the program into this map, in place of its grid.")
    private @Nullable Path map;

    @Mixin
    private final MapOptions mapOptions = new MapOptions();

    @Option(names = "--format", paramLabel = "text|json|csv", description = "How to print the result. Default: text.")
    private @Nullable Format format;

    @Option(
            names = "-o",
            paramLabel = "FILE",
            description = "Draw the result instead: a .png, an .svg, or a .gif of every step.")
    private @Nullable Path picture;

    @Override
    public Integer call() throws IOException, InterruptedException {
        PrintWriter err = spec.commandLine().getErr();
        if (steps != null && steps < 0) {
            throw new Refusal("--steps " + steps + " is not 0 or more");
        }
        if (steps == null && (picture != null || format != null)) {
            throw new Refusal("-o and --format need --steps N, to say when");
        }
        if (map == null && mapOptions.areGiven()) {
            throw new Refusal("--layer and --ones-open say how to read a map; give one with --map");
        }
        Recording recording = (picture == null || steps == null) ? null : new Recording(picture, steps);
        try {
            Program program = Program.compile(Examples.orPath(source), main, note -> Commands.tell(note, err));
            long seed =
                    givenSeed != null ? givenSeed : ThreadLocalRandom.current().nextInt(DRAWN_SEEDS);
            return steps == null ? inWindow(program, seed) : headless(program, seed, steps, recording);
        } catch (CompileFailure failure) {
            err.append(failure.getMessage()).flush();
            return Commands.NO;
        } catch (ProgramFailure failure) {
            Commands.tell(String.valueOf(failure.getMessage()), err);
            return Commands.NO;
        }
    }

    private int inWindow(Program program, long seed) throws IOException, InterruptedException, ProgramFailure {
        Commands.requireDisplay("give --steps N to run without one");
        tellIfDrawn(seed);
        WindowRun.run(
                program,
                setup(),
                seed,
                spec.commandLine().getOut(),
                spec.commandLine().getErr());
        return Commands.DONE;
    }

    private int headless(Program program, long seed, long count, @Nullable Recording recording)
            throws IOException, InterruptedException, ProgramFailure {
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        tellIfDrawn(seed);
        WorldReport report;
        try (HeadlessRun run = new HeadlessRun(
                program, setup(), seed, timeout, (format == null || format == Format.TEXT) ? out : err, err)) {
            report = run.step(count, recording == null ? world -> {} : recording::observe);
            if (recording != null) {
                recording.save();
            }
        }
        if (recording == null || format != null) {
            report.print(format == null ? Format.TEXT : format, out);
        }
        return Commands.DONE;
    }

    private Setup setup() throws IOException {
        return map == null
                ? Setup.NONE
                : new Setup(Map.of(), new MapGrids(mapOptions.read(map).maze()));
    }

    private void tellIfDrawn(long seed) {
        if (givenSeed == null) {
            Commands.tell("this run is --seed " + seed, spec.commandLine().getErr());
        }
    }
}
