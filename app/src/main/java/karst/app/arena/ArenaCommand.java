package karst.app.arena;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import karst.app.cli.Commands;
import karst.app.cli.Seeds;
import karst.app.game.GameOptions;
import karst.classroom.batch.Batch;
import karst.classroom.batch.SharedHeap;
import karst.console.Format;
import karst.console.Progress;
import karst.console.Table;
import karst.io.Failures;
import karst.io.WholeFile;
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
    private static final int FORFEITS_TOLD = 5;
    private static final int LINES_SHOWN = 200;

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
        Deal first = new Deal(options.settings(note -> Commands.tell(note, err)), batch.firstSeed());
        Match.of(first); // It refuses settings that allow no game.
        try {
            Summary summary = new Summary(agent.entrant(), first, new Tally());
            if (file == null) {
                play(batch, summary, result -> {});
            } else {
                save(file, out -> playInto(out, batch, summary));
            }
            summary.print(format, spec.commandLine().getOut());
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

    private static void save(Path output, WholeFile.Content rows) {
        try {
            WholeFile.write(output, rows);
        } catch (IOException failure) {
            throw Failures.cannotWrite(output, failure);
        }
    }

    private void playInto(OutputStream out, Batch batch, Summary summary) throws IOException {
        try (Table<Result>.CsvRows rows =
                Result.table(batch.firstSeed()).startCsv(new OutputStreamWriter(out, UTF_8))) {
            play(batch, summary, rows::print);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("the games were stopped");
        }
    }

    private void play(Batch batch, Summary summary, Batch.Sink<Result> rows) throws IOException, InterruptedException {
        PrintWriter err = spec.commandLine().getErr();
        if (seed == null) {
            Commands.tell("these games are --seed " + batch.firstSeed(), err);
        }
        Tally tally = summary.tally();
        SharedHeap heap = new SharedHeap(true);
        try (Progress progress = Progress.of(batch.runs(), "games", err)) {
            Chatter chatter = new Chatter(progress.messages(), LINES_SHOWN);
            batch.<Result>run(
                    () -> new Referee(summary.first().settings(), agent.supervisorOf(summary.entrant(), chatter), heap),
                    result -> {
                        result.forfeit().ifPresent(fault -> tellForfeit(result.deal(), fault, tally, chatter));
                        tally.add(result);
                        rows.accept(result);
                        progress.step();
                    });
        }
    }

    private static void tellForfeit(Deal deal, Fault fault, Tally before, Chatter chatter) {
        if (before.forfeits() < FORFEITS_TOLD) {
            chatter.tell(
                    "the agent forfeits game " + before.games() + " (--id " + deal.id() + "): " + fault.getMessage());
        } else if (before.forfeits() == FORFEITS_TOLD) {
            chatter.tell("more games are forfeited; -o FILE.csv gives the reason for each");
        }
    }
}
