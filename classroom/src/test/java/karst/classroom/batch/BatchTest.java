package karst.classroom.batch;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class BatchTest {
    private final List<Long> results = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7})
    void resultsComeInTheOrderOfTheirSeeds(int threads) throws Exception {
        new Batch(-5, 20_000, threads).<Long>run(() -> seed -> seed, results::add);

        assertThat(results).isEqualTo(LongStream.range(-5, 19_995).boxed().toList());
    }

    @Test
    void othersGetOnlySoFarAheadOfASlowRun() throws Exception {
        CountDownLatch release = new CountDownLatch(1);
        AtomicInteger begun = new AtomicInteger();
        Batch.Worker<Long> worker = seed -> {
            begun.incrementAndGet();
            if (seed == 0) {
                release.await();
            }
            return seed;
        };
        FutureTask<Integer> begunByTheFirstResult = new FutureTask<>(begun::get);
        FutureTask<Boolean> batch = new FutureTask<>(() -> {
            new Batch(0, 50_000, 2).run(() -> worker, seed -> begunByTheFirstResult.run());
            return true;
        });
        new Thread(batch).start();

        waitUntil(() -> begun.get() >= 2_048);
        release.countDown();

        assertThat(batch.get()).isTrue();
        assertThat(begunByTheFirstResult.get()).isEqualTo(2_048);
    }

    @Test
    void theEarliestFailureEndsTheBatchEvenIfItComesLast() {
        CountDownLatch laterOneFailed = new CountDownLatch(1);
        Batch.Worker<Long> worker = seed -> {
            if (seed == 3) {
                laterOneFailed.await();
            } else if (seed == 9) {
                laterOneFailed.countDown();
            } else {
                return seed;
            }
            throw new IllegalStateException("seed " + seed);
        };

        assertThatThrownBy(() -> new Batch(0, 100, 3).run(() -> worker, results::add))
                .hasMessage("seed 3");
        assertThat(results).containsExactly(0L, 1L, 2L);
    }

    @Test
    void aSinkThatFailsStopsAndClosesEveryWorker() {
        AtomicInteger closed = new AtomicInteger();
        Batch.Worker<Long> worker = new Batch.Worker<>() {
            @Override
            public Long run(long seed) throws InterruptedException {
                Thread.sleep(seed == 0 ? 0 : Long.MAX_VALUE);
                return seed;
            }

            @Override
            public void close() {
                closed.incrementAndGet();
            }
        };

        assertThatThrownBy(() -> new Batch(0, 100, 4).run(() -> worker, seed -> {
                    throw new IOException("the disk is full");
                }))
                .hasMessage("the disk is full");
        assertThat(closed).hasValue(4);
    }

    /** Waits for another thread. The limit only stops a hang. */
    private static void waitUntil(BooleanSupplier condition) throws InterruptedException {
        long deadline = System.nanoTime() + SECONDS.toNanos(45);
        while (!condition.getAsBoolean() && System.nanoTime() - deadline < 0) {
            Thread.sleep(10);
        }
        assertThat(condition.getAsBoolean()).isTrue();
    }
}
