package karst.app.arena;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import karst.classroom.batch.Batch;
import karst.classroom.batch.SharedHeap;
import karst.text.Refusal;
import karst.wumpus.deal.Deal;
import karst.wumpus.engine.Settings;
import karst.wumpus.engine.State;
import karst.wumpus.ui.pilot.Pilots;

/** Deals one thread's share of the games, and has an agent play them. */
final class Referee implements Batch.Worker<Result> {
    private final Settings settings;
    private final Supervisor supervisor;
    private final SharedHeap heap;

    private record Attempt(Result result, Contestant.Condition condition) {}

    /** Takes the turns that all of a batch's referees share, by which one can have the heap to itself. */
    Referee(Settings settings, Supervisor supervisor, SharedHeap heap) {
        this.settings = settings;
        this.supervisor = supervisor;
        this.heap = heap;
    }

    @Override
    public Result run(long seed) throws InterruptedException {
        Deal deal = new Deal(settings, seed);
        State opening = openingOf(deal);
        Attempt first = attempt(deal, opening, false);
        // A new contestant has no earlier game to suspect, and one that plays alone no other, so twice is enough.
        return switch (first.condition()) {
            case FIT, SPENT -> first.result();
            case SUSPECT -> attempt(deal, opening, false).result();
            case CROWDED -> attempt(deal, opening, true).result();
        };
    }

    private Attempt attempt(Deal deal, State opening, boolean alone) throws InterruptedException {
        heap.lock(alone);
        try {
            Result result = play(deal, opening);
            Contestant.Condition condition = supervisor.condition();
            if (condition != Contestant.Condition.FIT || result.forfeit().isPresent()) {
                supervisor.dismiss();
            }
            return new Attempt(result, condition);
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

    private Result play(Deal deal, State opening) throws InterruptedException {
        Bout bout = new Bout(Pilots.seedFor(opening));
        AtomicReference<State> latest = new AtomicReference<>(opening);
        try {
            State last = supervisor.watch(contestant -> {
                State state = opening;
                while (!state.isOver()) {
                    state = state.play(bout.ask(contestant, state));
                    latest.set(state);
                }
                contestant.finish(state);
                return state;
            });
            return Result.played(deal, last, bout.commands());
        } catch (Fault fault) {
            State state = Objects.requireNonNull(latest.get());
            if (!state.isOver()) {
                return Result.forfeited(deal, state, bout.commands(), fault);
            }
            supervisor.dismiss();
            return Result.played(deal, state, bout.commands());
        }
    }

    @Override
    public void close() {
        supervisor.close();
    }
}
