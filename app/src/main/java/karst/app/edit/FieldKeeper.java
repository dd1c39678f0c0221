package karst.app.edit;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import karst.io.Failures;
import karst.maze.ChunkedMaze;
import karst.path.CostMap;
import karst.path.FlowField;
import karst.path.Route;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a flow field up to date. A field cannot be made a slice at a time, so it is made on another thread, from a copy
 * of the map. One is made at a time; of those asked for meanwhile only the latest follows, and the last one that was
 * finished stays on show, so a drag neither flickers nor piles up work.
 */
final class FieldKeeper {
    private final Executor worker;
    private @Nullable Order waiting;
    private @Nullable CompletableFuture<Outcome> underWay;
    private boolean stillWanted;
    private @Nullable Outcome outcome;
    private @Nullable String failure;

    /**
     * A finished field.
     *
     * @param field its distances and steps
     * @param route where it leads from the start
     * @param track that route, to draw
     */
    record Outcome(FlowField field, Route route, Track track) {}

    private record Order(Draft draft, Mover mover, Pins pins, Flow flow) {
        Supplier<Outcome> onCopy() {
            ChunkedMaze maze = ChunkedMaze.copyOf(draft.maze());
            Optional<CostMap> costs = draft.terrain().costs().map(CostMap::copyOf);
            return () -> {
                FlowField field = flow.spread(mover.finderOn(maze, costs), maze, pins.goals());
                Route route = field.routeFrom(pins.start());
                return new Outcome(field, route, Track.of(route));
            };
        }
    }

    FieldKeeper(Executor worker) {
        this.worker = worker;
    }

    /** Runs a job on a thread that does not keep the program alive. */
    static void inBackground(Runnable job) {
        Thread thread = new Thread(job, "karst-edit-field");
        thread.setDaemon(true);
        thread.start();
    }

    void ask(Draft draft, Mover mover, Pins pins, Flow flow) {
        waiting = new Order(draft, mover, pins, flow);
    }

    /** Forgets the field, and any that is on its way. */
    void drop() {
        waiting = null;
        stillWanted = false;
        outcome = null;
        failure = null;
    }

    /** Takes in a field that is finished, and begins the next. It never waits. */
    void attend() {
        if (underWay != null && underWay.isDone()) {
            if (stillWanted) {
                takeIn(underWay);
            }
            underWay = null;
        }
        if (underWay == null && waiting != null) {
            underWay = begin(waiting);
            waiting = null;
            stillWanted = true;
        }
    }

    boolean isBusy() {
        return waiting != null || underWay != null;
    }

    Optional<Outcome> outcome() {
        return Optional.ofNullable(outcome);
    }

    /** Returns why the last field could not be made, as a phrase. */
    Optional<String> failure() {
        return Optional.ofNullable(failure);
    }

    private CompletableFuture<Outcome> begin(Order order) {
        try {
            return CompletableFuture.supplyAsync(order.onCopy(), worker);
        } catch (OutOfMemoryError noRoomForCopy) {
            return CompletableFuture.failedFuture(noRoomForCopy);
        }
    }

    private void takeIn(CompletableFuture<Outcome> finished) {
        try {
            outcome = finished.join();
            failure = null;
        } catch (CompletionException failed) {
            outcome = null;
            failure = Failures.explain(failed.getCause() == null ? failed : failed.getCause());
        }
    }
}
