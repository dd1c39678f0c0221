package karst.runner.headless;

import info.gridworld.world.World;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import karst.actors.runtime.WorldHost;
import org.jspecify.annotations.Nullable;

/** The host of a run without a window. It keeps the last world shown, and pauses a main that would animate it. */
final class HeadlessHost implements WorldHost {
    private final AtomicInteger shown = new AtomicInteger();
    private final CountDownLatch release = new CountDownLatch(1);
    private volatile @Nullable World<?> world;
    private volatile boolean isMainPaused;

    @Override
    public Runnable show(Object next) {
        shown.incrementAndGet();
        world = (World<?>) next;
        return () -> {};
    }

    @Nullable
    World<?> world() {
        return world;
    }

    int worldsShown() {
        return shown.get();
    }

    boolean isMainPaused() {
        return isMainPaused;
    }

    /** Pauses main here if it has shown a world. Unlike a time limit, its first sleep is the same in every run. */
    void beforeMainSleeps() {
        if (world != null) {
            isMainPaused = true;
            try {
                release.await();
            } catch (InterruptedException cancelled) {
                Thread.currentThread().interrupt();
            }
        }
    }

    void resumeMain() {
        release.countDown();
    }
}
