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
 * The threads of one run, in a pooled thread group. Java 17 never frees a thread group, and a batch may have millions
 * of runs; so a group goes to another run once it is released and its last thread has ended. Thread-safe.
 */
final class RunThreads {
    /** The groups that have been released. Guarded by itself. */
    private static final List<PooledGroup> POOL = new ArrayList<>();

    private final CompletableFuture<Throwable> failed = new CompletableFuture<>();
    private final Set<Thread> virtualThreads = Collections.newSetFromMap(new WeakHashMap<>());
    private @Nullable PooledGroup group;
    private boolean borrowing;

    /** Completes with the first exception that ends one of its threads. */
    CompletableFuture<Throwable> failed() {
        return failed.copy();
    }

    /** Returns the group for a new thread. */
    synchronized ThreadGroup group() {
        if (group == null || !borrowing) {
            group = borrowFor(this);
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
    synchronized boolean anyAlive() {
        return (group != null && group.activeCount() > 0 && equals(group.borrower.get()))
                || virtualThreads.stream().anyMatch(Thread::isAlive);
    }

    /** Interrupts its threads, and gives up the group. */
    synchronized void release() {
        virtualThreads.forEach(Thread::interrupt);
        if (group != null && borrowing) {
            borrowing = false;
            group.interrupt();
            synchronized (POOL) {
                POOL.add(group);
            }
        }
    }

    private static PooledGroup borrowFor(RunThreads borrower) {
        synchronized (POOL) {
            int idle = POOL.size() - 1;
            while (idle >= 0 && POOL.get(idle).activeCount() > 0) {
                idle--;
            }
            PooledGroup lent = idle < 0 ? new PooledGroup() : POOL.remove(idle);
            lent.borrower = new WeakReference<>(borrower);
            return lent;
        }
    }

    /** Notes a thread that fails, and keeps quiet about one that was merely stopped. */
    private static final class PooledGroup extends ThreadGroup {
        /** The group outlives the run, and any other parent might be lent to another. */
        private static final ThreadGroup PARENT = Thread.currentThread().getThreadGroup();

        /** Weak, since an exception would keep the run's classes, and all that their static fields hold. */
        private volatile WeakReference<@Nullable RunThreads> borrower = new WeakReference<>(null);

        PooledGroup() {
            super(PARENT, "program");
        }

        @Override
        public void uncaughtException(Thread thread, Throwable failure) {
            try {
                report(thread, failure);
            } catch (OutOfMemoryError stillFull) {
                // Java would print a line of its own. Whoever watches the run meets the full heap too, and says so.
            }
        }

        private void report(Thread thread, Throwable failure) {
            RunThreads owner = borrower.get();
            if (!(failure instanceof RunStopped)) {
                super.uncaughtException(thread, failure);
                if (owner != null) {
                    owner.failed.complete(failure);
                }
            }
        }
    }
}
