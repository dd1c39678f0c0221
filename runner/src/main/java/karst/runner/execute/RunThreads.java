package karst.runner.execute;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * The threads of one run. Java 17 never lets go of a thread group, and a batch may have millions of runs; so a crew
 * only borrows its group, which goes to another once it is dismissed and its last thread has ended. Thread-safe.
 */
final class RunThreads {
    /** The groups of dismissed crews. Guarded by itself. */
    private static final List<Group> SPARE = new ArrayList<>();

    private final CompletableFuture<Throwable> failed = new CompletableFuture<>();
    private final Set<Thread> virtualThreads = Collections.newSetFromMap(new WeakHashMap<>());
    private @Nullable Group group;
    private boolean borrowing;

    /** Completes with the first exception that ends one of its threads. */
    CompletableFuture<Throwable> failed() {
        return failed.copy();
    }

    /** Returns the group for a new thread. */
    synchronized ThreadGroup group() {
        if (group == null || !borrowing) {
            group = lendTo(this);
            borrowing = true;
        }
        return group;
    }

    /** Takes in a virtual thread, which cannot be in the group, unless the program handles its failures itself. */
    void adopt(Thread virtual) {
        if (virtual.getUncaughtExceptionHandler() instanceof ThreadGroup usual) {
            virtual.setUncaughtExceptionHandler((thread, failure) -> {
                if (!(failure instanceof RunStopped)) {
                    usual.uncaughtException(thread, failure);
                    failed.complete(failure);
                }
            });
            synchronized (this) {
                virtualThreads.add(virtual);
            }
        }
    }

    /** Tells whether any of its threads is alive. */
    synchronized boolean isAtWork() {
        return (group != null && group.activeCount() > 0 && equals(group.crew.get()))
                || virtualThreads.stream().anyMatch(Thread::isAlive);
    }

    /** Interrupts its threads, and gives up the group. */
    synchronized void dismiss() {
        virtualThreads.forEach(Thread::interrupt);
        if (group != null && borrowing) {
            borrowing = false;
            group.interrupt();
            synchronized (SPARE) {
                SPARE.add(group);
            }
        }
    }

    private static Group lendTo(RunThreads crew) {
        synchronized (SPARE) {
            int idle = SPARE.size() - 1;
            while (idle >= 0 && SPARE.get(idle).activeCount() > 0) {
                idle--;
            }
            Group lent = idle < 0 ? new Group() : SPARE.remove(idle);
            lent.crew = new WeakReference<>(crew);
            return lent;
        }
    }

    /** Notes a thread that fails, and keeps quiet about one that was merely stopped. */
    private static final class Group extends ThreadGroup {
        /** The group outlives the run, and any other parent might be lent to another. */
        private static final ThreadGroup PARENT = Thread.currentThread().getThreadGroup();

        /** Weak, since an exception would keep the run's classes, and all that their static fields hold. */
        private volatile WeakReference<@Nullable RunThreads> crew = new WeakReference<>(null);

        Group() {
            super(PARENT, "program");
        }

        @Override
        public void uncaughtException(Thread thread, Throwable failure) {
            try {
                note(thread, failure);
            } catch (OutOfMemoryError stillFull) {
                // Java would print a line of its own. Whoever watches the run meets the full heap too, and says so.
            }
        }

        private void note(Thread thread, Throwable failure) {
            RunThreads owner = crew.get();
            if (!(failure instanceof RunStopped)) {
                super.uncaughtException(thread, failure);
                if (owner != null) {
                    owner.failed.complete(failure);
                }
            }
        }
    }
}
