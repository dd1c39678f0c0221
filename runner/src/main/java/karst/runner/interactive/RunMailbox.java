package karst.runner.interactive;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import karst.runner.interactive.RunFrontEnd.Request;

/** The requests that a front end has made and the run has yet to take. Repeats count once. Thread-safe. */
public final class RunMailbox {
    private final Set<Request> pending = EnumSet.noneOf(Request.class);

    /** Makes an empty one. */
    public RunMailbox() {}

    /** Makes a request. */
    public synchronized void post(Request request) {
        pending.add(request);
        notifyAll();
    }

    /** Ends the present wait, so that the run looks at its program. */
    synchronized void wake() {
        notifyAll();
    }

    synchronized boolean hasQuit() {
        return pending.contains(Request.QUIT);
    }

    /** Takes the most final of the requests. If there is none, it first waits for at most so long. */
    @SuppressWarnings("WaitNotInLoop") // Returning early with nothing is allowed.
    synchronized Optional<Request> take(long millis) throws InterruptedException {
        if (pending.isEmpty()) {
            wait(millis);
        }
        Optional<Request> next = pending.stream().max(Request::compareTo);
        next.ifPresent(pending::remove);
        return next;
    }
}
