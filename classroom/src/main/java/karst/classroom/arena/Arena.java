package karst.classroom.arena;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import karst.classroom.agent.AgentFactory;
import karst.classroom.agent.AgentFault;
import karst.classroom.agent.AgentLog;
import karst.classroom.agent.AgentSupervisor;
import karst.classroom.batch.Batch;
import karst.classroom.batch.SharedHeap;
import karst.console.Progress;
import karst.console.Table;
import karst.io.Failures;
import karst.io.WholeFile;
import karst.wumpus.deal.Deal;

/** Has one agent play a batch of games, each dealt from its seed, and adds up the scores. */
public final class Arena {
    private static final int FORFEITS_TOLD = 5;
    private static final int LINES_SHOWN = 200;

    private final AgentFactory agent;
    private final Duration timeout;
    private final Deal first;
    private final Batch batch;

    /**
     * Sets up the games.
     *
     * @param timeout for one answer of the agent
     * @param first the game of the batch's first seed, whose settings all the others share
     */
    public Arena(AgentFactory agent, Duration timeout, Deal first, Batch batch) {
        this.agent = agent;
        this.timeout = timeout;
        this.first = first;
        this.batch = batch;
    }

    /** Plays every game. The progress bar, forfeits and what the agent prints go to {@code err}. */
    public ArenaReport play(PrintWriter err) throws IOException, InterruptedException {
        ScoreStatistics scores = new ScoreStatistics();
        play(scores, game -> {}, err);
        return new ArenaReport(agent.name(), first, scores);
    }

    /** Plays likewise, and writes a CSV file with a row for each game, whole or not at all. */
    public ArenaReport playInto(Path file, PrintWriter err) {
        ScoreStatistics scores = new ScoreStatistics();
        try {
            WholeFile.write(file, out -> {
                try (Table<ScoredGame>.CsvRows rows =
                        ScoredGame.table(batch.firstSeed()).startCsv(new OutputStreamWriter(out, UTF_8))) {
                    play(scores, rows::print, err);
                } catch (InterruptedException stopped) {
                    Thread.currentThread().interrupt();
                    throw new InterruptedIOException("the games were stopped");
                }
            });
        } catch (IOException failure) {
            throw Failures.cannotWrite(file, failure);
        }
        return new ArenaReport(agent.name(), first, scores);
    }

    private void play(ScoreStatistics scores, Batch.Sink<ScoredGame> rows, PrintWriter err)
            throws IOException, InterruptedException {
        SharedHeap heap = new SharedHeap(true);
        try (Progress progress = Progress.of(batch.runs(), "games", err)) {
            AgentLog log = new AgentLog(progress.messages(), LINES_SHOWN);
            batch.<ScoredGame>run(
                    () -> new GameWorker(first.settings(), new AgentSupervisor(agent, timeout, log), heap), game -> {
                        heap.lock(false); // A game that is played alone may fill the heap.
                        try {
                            game.forfeit().ifPresent(fault -> tellForfeit(game.deal(), fault, scores, log));
                            scores.add(game);
                            rows.accept(game);
                            progress.step();
                        } finally {
                            heap.unlock(false);
                        }
                    });
        }
    }

    private static void tellForfeit(Deal deal, AgentFault fault, ScoreStatistics before, AgentLog log) {
        if (before.forfeits() < FORFEITS_TOLD) {
            log.tell("the agent forfeits game " + before.games() + " (--id " + deal.id() + "): " + fault.getMessage());
        } else if (before.forfeits() == FORFEITS_TOLD) {
            log.tell("more games are forfeited; -o FILE.csv gives the reason for each");
        }
    }
}
