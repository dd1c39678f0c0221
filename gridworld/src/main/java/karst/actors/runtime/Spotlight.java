package karst.actors.runtime;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Whose turn it is on one thread. It stays on an actor that throws or never returns, so that the actor can be named.
 */
public final class Spotlight {
    private static final ThreadLocal<Spotlight> OWN = ThreadLocal.withInitial(Spotlight::new);

    /** Not volatile, as it is written for every act, and another thread reads it only when it has long stood still. */
    private @Nullable Object actor;

    private Spotlight() {}

    /** Returns the calling thread's spotlight. Other threads may keep it and look at it. */
    public static Spotlight ofThisThread() {
        return OWN.get();
    }

    /** Notes that an actor's turn begins. */
    public void turnTo(Object next) {
        actor = next;
    }

    /** Notes that it is nobody's turn. */
    public void turnOff() {
        actor = null;
    }

    /** Returns the actor whose turn has begun and not ended. */
    public Optional<Object> actor() {
        return Optional.ofNullable(actor);
    }
}
