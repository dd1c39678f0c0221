package karst.app.run;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import karst.actors.runtime.RunSetup;
import karst.app.cli.Commands;
import karst.app.cli.MapOptions;
import karst.app.cli.OutputOptions;
import karst.classroom.batch.Batch;
import karst.classroom.batch.BatchRequest;
import karst.classroom.experiment.ExperimentPlan;
import karst.classroom.experiment.ExperimentRunner;
import karst.console.Format;
import karst.console.Messages;
import karst.io.Seeds;
import karst.io.WholeFile;
import karst.runner.compile.CompileFailure;
import karst.runner.compile.ProgramCompiler;
import karst.runner.execute.MapGridFactory;
import karst.runner.execute.OutputGuard;
import karst.runner.execute.Program;
import karst.runner.execute.ProgramFailure;
import karst.runner.execute.RunConsole;
import karst.runner.headless.HeadlessRun;
import karst.runner.headless.PictureRecorder;
import karst.runner.headless.RunSettings;
import karst.runner.headless.WorldState;
import karst.runner.interactive.InteractiveRun;
import karst.runner.interactive.RunFrontEnd;
import karst.runner.interactive.RunMailbox;
import karst.text.Refusal;
import karst.view.PictureFiles;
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
        description = "Run a GridWorld program or an experiment, or grade a class. This is no sandbox: the code can do"
                + " whatever you can.",
        customSynopsis = {
            "karst run PROGRAM [OPTIONS]",
            "       karst run --each DOWNLOAD --tests TESTS [OPTIONS]",
            "       karst run PROGRAM --each DOWNLOAD --steps N [OPTIONS]"
        },
        footer = {
            "  karst run box-bug",
            "  karst run examples/gridworld/crab/CrabRunner.java --steps 20 --seed 7",
            "  karst run life --steps 100 --format json",
            "  karst run jumping --map examples/cavern.txt",
            "  karst run schelling --steps 20 --runs 3 --set wanted=6,8 -o sweep.csv",
            "  karst run --each examples/marks/class --tests examples/marks/tests"
        })
public final class RunCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "PROGRAM",
            arity = "0..1",
            description = "A .java file, a folder, or an example: box-bug, chameleon, crab, expedition, jumping, life,"
                    + " predator-prey or schelling.")
    private @Nullable Path source;

    @Option(names = "--main", paramLabel = "CLASS", description = "The class to start from, if several have a main.")
    private @Nullable String main;

    @Mixin
    private final FrontEndOption ui = new FrontEndOption();

    @Option(names = "--steps", paramLabel = "N", description = "Open no window: step the world N times and print it.")
    private @Nullable Long steps;

    @Option(names = "--seed", paramLabel = "N", description = "Make the same random choices again. Default: new ones.")
    private @Nullable Long givenSeed;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "With --steps, how long main or one step may take; with --tests, one test. Default: 10.")
    private Duration timeout = Duration.ofSeconds(10);

    @Option(names = "--map", paramLabel = "FILE", description = "Put the program into this map, in place of its grid.")
    private @Nullable Path map;

    @Mixin
    private final MapOptions mapOptions = new MapOptions();

    @Option(
            names = "--format",
            paramLabel = "text|json|csv",
            description = "How to print the result. Default: text, but csv for an experiment or a class.")
    private @Nullable Format format;

    @Option(
            names = "-o",
            paramLabel = "FILE",
            description = "Draw the result instead: a .png, an .svg, or a .gif of every step."
                    + " An experiment writes its rows here as CSV, and a class as CSV or JSON.")
    private @Nullable Path output;

    @Mixin
    private final ExperimentOptions experiment = new ExperimentOptions();

    @Mixin(name = "Grading:")
    private final GradingOptions grading = new GradingOptions();

    @Option(names = "--threads", paramLabel = "N", description = "How many runs at once. Default: one for each core.")
    private Long threads = (long) Batch.allCores();

    @Override
    public Integer call() throws IOException, InterruptedException {
        checkOptions();
        grading.check(source, steps != null, experiment.parameters().combinations() > 1);
        RunSetup setup = new RunSetup(
                experiment.parameters().combination(0),
                map == null
                        ? null
                        : new MapGridFactory(
                                mapOptions.readSquares(map, "a world of actors", note -> Messages.tell(note, err()))));
        long seed = givenSeed != null ? givenSeed : Seeds.drawn();
        try {
            if (grading.isTestsOnly(source)) {
                return test(new RunSettings(setup, seed, 0, timeout));
            }
            Path program = Examples.orPath(Objects.requireNonNull(source));
            return steps == null
                    ? interactive(program, setup, seed)
                    : headless(program, new RunSettings(setup, seed, steps, timeout));
        } catch (CompileFailure failure) {
            err().println(String.valueOf(failure.getMessage()).stripTrailing());
            err().flush();
            return Commands.NO;
        } catch (ProgramFailure failure) {
            tell(String.valueOf(failure.getMessage()));
            return Commands.NO;
        }
    }

    private void checkOptions() throws IOException {
        if (grading.isTestsOnly(source)) {
            checkTestOptions();
            return;
        }
        checkSource();
        if (steps != null && steps < 0) {
            throw new Refusal("--steps " + steps + " is not 0 or more");
        }
        if (steps == null && (output != null || format != null)) {
            throw new Refusal("-o and --format need --steps N, to say when");
        }
        if (steps == null && experiment.isExperiment(null)) {
            throw new Refusal("--runs, and --set with several values, need --steps N");
        }
        if (map == null && mapOptions.areGiven()) {
            throw new Refusal(MapOptions.NEED_A_MAP);
        }
        if (map != null && output != null) {
            OutputOptions.checkApart(output, map);
        }
    }

    private void checkSource() {
        if (source == null) {
            throw new Refusal(
                    grading.isGiven()
                            ? "--each needs something to grade by: --tests TESTS, or your runner as PROGRAM"
                            : "give PROGRAM, such as a .java file or a folder; or --tests TESTS");
        }
        if (source.toString().toLowerCase(Locale.ROOT).endsWith(".zip") && Files.isRegularFile(source)) {
            throw new Refusal(source + " is a zip: unpack it to run it, or give it to --each to grade a class");
        }
    }

    private void checkTestOptions() {
        boolean isForWorld = steps != null || main != null || map != null || mapOptions.areGiven();
        if (isForWorld || !experiment.parameters().combination(0).isEmpty()) {
            throw new Refusal(
                    "with --tests, --steps, --main, --map and --set need both a runner as PROGRAM and --each");
        }
        if (!grading.isGiven() && (output != null || format != null)) {
            throw new Refusal("with --tests, -o and --format need --each, to say which class to report on");
        }
    }

    /** Runs tests without a runner: on a class, or else on one student's own work. */
    private int test(RunSettings settings) throws IOException, InterruptedException, ProgramFailure {
        BatchRequest request = request(grading.tests(), settings);
        if (grading.isGiven()) {
            grading.grade(request, false, experiment.repeats(), () -> tellIfDrawn(settings.seed()), out(), err());
            return Commands.DONE;
        }
        boolean passes = grading.test(request, source == null ? Path.of(".") : source, experiment.repeats(), out());
        if (!passes) {
            tellIfDrawn(settings.seed());
        }
        return passes ? Commands.DONE : Commands.NO;
    }

    private BatchRequest request(Path path, RunSettings settings) {
        return new BatchRequest(
                path, main, settings, experiment.parameters(), Batch.checkThreads(threads), format, output);
    }

    private int interactive(Path path, RunSetup setup, long seed)
            throws IOException, InterruptedException, CompileFailure, ProgramFailure {
        InteractiveRun run = new InteractiveRun(
                () -> ProgramCompiler.compile(path, main, note -> {}), experiment.parameters(), setup, seed);
        RunMailbox requests = new RunMailbox();
        RunConsole console = new RunConsole(out(), err(), this::tell);
        try (RunFrontEnd frontEnd = ui.open(path, console, requests).orElse(null)) {
            if (frontEnd == null) {
                runOnce(path, new RunSettings(setup, seed, 0, timeout));
                tell("with no display or terminal, the world is only printed; --steps N steps it first");
            } else {
                Program program = run.prepare(ProgramCompiler.compile(path, main, this::tell));
                tellIfDrawn(seed);
                run.run(program, frontEnd, requests);
            }
        }
        return Commands.DONE;
    }

    private int headless(Path path, RunSettings settings)
            throws IOException, InterruptedException, CompileFailure, ProgramFailure {
        BatchRequest request = request(path, settings);
        if (grading.isGiven()) {
            grading.grade(request, true, experiment.repeats(), () -> tellIfDrawn(settings.seed()), out(), err());
        } else if (experiment.isExperiment(output)) {
            ExperimentPlan plan = new ExperimentPlan(request, experiment.repeats());
            ExperimentRunner runner = new ExperimentRunner(compile(path), plan);
            tellIfDrawn(settings.seed());
            return runner.run(out(), err()) ? Commands.DONE : Commands.NO;
        } else {
            runOnce(path, settings);
        }
        return Commands.DONE;
    }

    /** Prints or draws the world as one run leaves it. */
    private void runOnce(Path path, RunSettings settings)
            throws IOException, InterruptedException, CompileFailure, ProgramFailure {
        PictureRecorder recorder = output == null ? null : new PictureRecorder(output, settings.steps());
        Program program = compile(path);
        Optional<OutputGuard> guard = Optional.ofNullable(output).map(program::guard);
        tellIfDrawn(settings.seed());
        Format chosen = Objects.requireNonNullElse(format, Format.TEXT);
        RunConsole console = new RunConsole(chosen == Format.TEXT ? out() : err(), err(), this::tell);
        WorldState world;
        try (HeadlessRun run = new HeadlessRun(program, settings, console)) {
            try {
                world = run.step(recorder == null ? any -> {} : recorder::observe);
            } catch (ProgramFailure failure) {
                experiment.parameters().checkValues(run.questions());
                throw failure;
            }
            // No refusal, since the run may be repeating one from an experiment in which others did read it.
            experiment.parameters().unread(run.questions()).ifPresent(this::tell);
            if (recorder != null) {
                WholeFile.Content picture = recorder.finish();
                guard.ifPresent(OutputGuard::check);
                PictureFiles.write(Objects.requireNonNull(output), picture);
            }
        }
        if (recorder == null || format != null) {
            new WorldReport(world, settings.seed()).print(chosen, out());
        }
    }

    private Program compile(Path path) throws IOException, CompileFailure {
        Program program = new Program(ProgramCompiler.compile(path, main, this::tell));
        experiment.parameters().checkNames(program.parameterNames());
        return program;
    }

    private void tellIfDrawn(long seed) {
        if (givenSeed == null) {
            tell("this run is --seed " + seed);
        }
    }

    private void tell(String message) {
        Messages.tell(message, err());
    }

    private PrintWriter out() {
        return spec.commandLine().getOut();
    }

    private PrintWriter err() {
        return spec.commandLine().getErr();
    }
}
