package karst.classroom.arena;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import karst.classroom.agent.AgentFault;
import karst.classroom.agent.AgentSession;
import karst.classroom.agent.AgentSupervisor;
import karst.classroom.agent.RunningAgent;
import karst.classroom.batch.Batch;
import karst.classroom.batch.SharedHeap;
import karst.runner.execute.HeapGuard;
import karst.text.Refusal;
import karst.wumpus.deal.Deal;
import karst.wumpus.engine.Settings;
import karst.wumpus.engine.State;
import karst.wumpus.ui.pilot.Pilots;

/** One thread's worker in the arena: deals each game, has the agent play it, and replays it if it is in doubt. */
final class GameWorker implements Batch.Worker<ScoredGame> {
    private final Settings settings;
    private final AgentSupervisor supervisor;
    private final SharedHeap heap;

    private record Attempt(ScoredGame result, RunningAgent.Recovery recovery) {}

    /** Takes the lock that all the workers of a batch share. */
    GameWorker(Settings settings, AgentSupervisor supervisor, SharedHeap heap) {
        this.settings = settings;
        this.supervisor = supervisor;
        this.heap = heap;
    }

    @Override
    public ScoredGame run(long seed) throws InterruptedException {
        Attempt first;
        try {
            first = attempt(seed, false);
        } catch (OutOfMemoryError maybeAnothersDoing) {
            return attempt(seed, true).result();
        }
        // A restarted agent has no earlier game to suspect, and one that plays alone no other, so twice is enough.
        return switch (first.recovery()) {
            case NONE, RESTART -> first.result();
            case REPLAY -> attempt(seed, false).result();
            case REPLAY_ALONE -> attempt(seed, true).result();
        };
    }

    private Attempt attempt(long seed, boolean alone) throws InterruptedException {
        heap.lock(alone);
        try {
            if (alone) {
                HeapGuard.awaitRecovery();
            }
            Deal deal = new Deal(settings, seed);
            ScoredGame result = play(deal, openingOf(deal));
            RunningAgent.Recovery recovery = supervisor.recovery();
            if (recovery != RunningAgent.Recovery.NONE || result.forfeit().isPresent()) {
                supervisor.stopAgent();
            }
            return new Attempt(result, recovery);
        } catch (OutOfMemoryError full) {
            supervisor.stopAgent();
            throw full;
        } finally {
            heap.unlock(alone);
        }
    }

    /** Settings that seldom allow a game may fail at any seed. */
    private static State openingOf(Deal deal) {
        try {
            return deal.opening();
        } catch (IllegalArgumentException impossible) {
            throw new Refusal("seed " + deal.seed() + ": " + impossible.getMessage());
        }
    }

    private ScoredGame play(Deal deal, State opening) throws InterruptedException {
        AgentSession session = new AgentSession(Pilots.seedFor(opening));
        AtomicReference<State> latest = new AtomicReference<>(opening);
        try {
            State last = supervisor.call(agent -> {
                State state = opening;
                while (!state.isOver()) {
                    state = state.play(session.ask(agent, state));
                    latest.set(state);
                }
                agent.finish(state);
                return state;
            });
            return ScoredGame.played(deal, last, session.commands());
        } catch (AgentFault fault) {
            State state = Objects.requireNonNull(latest.get());
            if (!state.isOver()) {
                return ScoredGame.forfeited(deal, state, session.commands(), fault);
            }
            supervisor.stopAgent();
            return ScoredGame.played(deal, state, session.commands());
        }
    }

    @Override
    public void close() {
        supervisor.close();
    }
}
