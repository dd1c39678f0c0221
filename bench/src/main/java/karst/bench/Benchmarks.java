package karst.bench;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import karst.bench.crowds.CrowdsReport;
import karst.bench.paths.GeneratedMaps;
import karst.bench.paths.PathsReport;
import karst.bench.paths.Workload;
import karst.bench.schelling.SchellingReport;
import karst.bench.sight.FieldOfViewReport;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Runs the benchmarks and prints their tables as Markdown. */
@Command(name = "bench/run", description = "Times Karst beside its peers. Run it while the machine is idle.")
public final class Benchmarks implements Callable<Integer> {
    private enum Name {
        STORES,
        PATHS,
        SIGHT,
        CROWDS,
        ACTORS,
        SCALING,
        SCHELLING,
        WUMPUS,
        GENERATORS,
        GRAPHS,
        GRADING
    }

    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "NAME",
            description = "The benchmarks to run: stores, paths, sight, crowds, graphs, actors, scaling, schelling,"
                    + " wumpus, generators, grading; or web alone. Default: all.")
    private List<Name> names = List.of(Name.values());

    @Option(names = "--maps", paramLabel = "FOLDER", description = "Moving AI maps, each with its .map.scen file.")
    private @Nullable Path folder;

    @Option(
            names = "--parts",
            paramLabel = "PART",
            split = ",",
            description = "The tables of paths to make: speed, peers, memory, options, terrain, moves, edits,"
                    + " unreachable, threads, giant, fields. Default: all.")
    private List<PathsReport.Part> parts = List.of(PathsReport.Part.values());

    @Option(names = "--brief", description = "Only check that everything runs. The figures mean nothing.")
    private boolean brief;

    @Option(names = "--help", usageHelp = true, description = "Show this help.")
    boolean help;

    /**
     * Runs the command. The property {@code karst.data} may name the folder that holds {@code movingai} and {@code
     * mapf}.
     */
    public static void main(String[] args) {
        System.exit(new CommandLine(new Benchmarks())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    if (!(failure instanceof IOException)) {
                        throw failure;
                    }
                    command.getErr().println(failure.getMessage());
                    return CommandLine.ExitCode.USAGE;
                })
                .execute(args));
    }

    @Override
    public Integer call() throws IOException, InterruptedException, RunnerException {
        JmhRunner runner = brief ? JmhRunner.BRIEF : JmhRunner.CAREFUL;
        JmhRunner patient = brief ? JmhRunner.BRIEF : JmhRunner.LONG;
        PrintWriter out = spec.commandLine().getOut();
        out.println("Java " + Runtime.version() + ", " + System.getProperty("os.name") + ", "
                + Runtime.getRuntime().availableProcessors() + " cores");
        for (Name name : names) {
            out.println();
            switch (name) {
                case STORES -> StoresReport.print(brief, runner, out);
                case PATHS -> PathsReport.print(parts, maps(), brief, out);
                case SIGHT -> FieldOfViewReport.print(maps(), brief, out);
                case CROWDS -> CrowdsReport.print(published("mapf"), maps(), brief, out);
                case ACTORS ->
                    ActorsReport.print(
                            brief ? List.of(ActorWorkload.CLASSROOM) : List.of(ActorWorkload.values()), patient, out);
                case SCALING -> ScalingReport.print(brief, patient, out);
                case SCHELLING -> SchellingReport.print(brief, out);
                case WUMPUS -> WumpusReport.print(brief, patient, out);
                case GENERATORS -> GeneratorsReport.print(brief, runner, out);
                case GRAPHS -> GraphsReport.print(brief, runner, out);
                case GRADING -> GradingReport.print(brief, out);
            }
        }
        return 0;
    }

    private List<Path> maps() throws IOException {
        if (folder != null) {
            List<Path> maps = Files.isDirectory(folder) ? Workload.mapsIn(folder) : List.of();
            if (maps.isEmpty()) {
                throw new ParameterException(spec.commandLine(), folder + " holds no .map with a .map.scen beside it");
            }
            return maps;
        }
        Optional<Path> published = published("movingai");
        return published.isPresent() ? Workload.mapsIn(published.get()) : generatedMaps();
    }

    private Optional<Path> published(String name) {
        return Optional.of(Path.of(System.getProperty("karst.data", "data"), name))
                .filter(data -> !brief && Files.isDirectory(data));
    }

    private List<Path> generatedMaps() throws IOException {
        spec.commandLine().getErr().println("Using generated maps; --maps names a folder of published ones.");
        Path temporary = Files.createTempDirectory("karst-bench");
        temporary.toFile().deleteOnExit();
        GeneratedMaps.writeTo(temporary, brief ? 64 : 512);
        List<Path> maps = Workload.mapsIn(temporary);
        for (Path map : maps) {
            map.toFile().deleteOnExit();
            Workload.scenarioOf(map).toFile().deleteOnExit();
        }
        return maps;
    }
}
