package karst.app.arena;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import karst.app.cli.Commands;
import karst.app.cli.GameOptions;
import karst.app.cli.OutputOptions;
import karst.classroom.arena.Arena;
import karst.classroom.arena.ArenaReport;
import karst.classroom.batch.Batch;
import karst.console.Format;
import karst.console.Messages;
import karst.io.Seeds;
import karst.runner.compile.CompileFailure;
import karst.text.Refusal;
import karst.wumpus.deal.Deal;
import karst.wumpus.ui.save.Match;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code karst arena}. */
@Command(
        name = "arena",
        description = "Score an agent over many games of Hunt the Wumpus: yours, or else the logic agent."
                + " This is no sandbox: an agent can do whatever you can.",
        customSynopsis = "karst arena [OPTIONS]",
        footer = {
            "  karst arena --rules textbook --games 10000 --seed 1",
            "  karst arena --rules textbook --agent examples/agents/Cautious.java",
            "  karst arena --agent-command \"python3 examples/agents/hunter.py\" -o games.csv"
        })
public final class ArenaCommand implements Callable<Integer> {
    private static final long MOST_GAMES = 1_000_000_000;

    @Spec
    private CommandSpec spec;

    @Mixin
    private AgentOptions agent;

    @Option(names = "--games", paramLabel = "N", description = "How many to play. Default: 1000.")
    private Long games = 1_000L;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The first game's seed; the next has N+1. Default: a new one.")
    private @Nullable Long seed;

    @Option(names = "--threads", paramLabel = "N", description = "Games at once. Default: one for each core.")
    private Long threads = (long) Batch.allCores();

    @Option(names = "--format", paramLabel = "text|json|csv", description = "How to print the result. Default: text.")
    private Format format = Format.TEXT;

    @Option(names = "-o", paramLabel = "FILE", description = "Also write a row for each game, in a .csv file.")
    private @Nullable Path file;

    @Mixin
    private GameOptions options;

    @Override
    public Integer call() throws IOException, InterruptedException {
        PrintWriter err = spec.commandLine().getErr();
        Batch batch = batch();
        if (file != null) {
            checkOutput(file);
        }
        Deal first = new Deal(options.settings(note -> Messages.tell(note, err)), batch.firstSeed());
        Match.of(first); // It refuses settings that allow no game.
        try {
            Arena arena = new Arena(agent.factory(), agent.timeout(), first, batch);
            if (file != null) {
                OutputOptions.checkWritable(file);
            }
            if (seed == null) {
                Messages.tell("these games are --seed " + batch.firstSeed(), err);
            }
            ArenaReport report = file == null ? arena.play(err) : arena.playInto(file, err);
            report.print(format, spec.commandLine().getOut());
            return Commands.DONE;
        } catch (CompileFailure failure) {
            err.append(failure.getMessage()).flush();
            return Commands.NO;
        }
    }

    private Batch batch() {
        if (games < 1 || games > MOST_GAMES) {
            throw new Refusal("--games " + games + " is not from 1 to " + MOST_GAMES);
        }
        long firstSeed = seed != null ? seed : Seeds.drawn();
        return new Batch(firstSeed, games, Batch.checkThreads(threads));
    }

    private void checkOutput(Path output) throws IOException {
        if (!output.toString().toLowerCase(Locale.ROOT).endsWith(".csv")) {
            throw new Refusal("-o " + output + " does not end in .csv");
        }
        options.checkApartFrom(output);
    }
}
