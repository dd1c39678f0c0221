package karst.runner.execute;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.EventQueue;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.atomic.AtomicInteger;
import karst.actors.runtime.ExperimentData;
import karst.actors.runtime.RunContext;
import org.jspecify.annotations.Nullable;

/** One run of a program, with its own classes, random numbers and output. It lasts until it is cancelled. */
public final class Execution {
    private final RunContext run;
    private final String mainClass;
    private final ClassLoader loader;
    private final Runnable beforeMainSleeps;
    private final ProgramOutputStream printedOut;
    private final ProgramOutputStream printedErr;
    private final RunThreads threads = new RunThreads();
    private final AtomicInteger swingTasks = new AtomicInteger();
    private final List<Runnable> cleanups = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Optional<Throwable>> mainEnded = new CompletableFuture<>();
    private final CompletableFuture<Integer> exited = new CompletableFuture<>();

    /** The threads that have called exit. None of them gets further by catching {@link RunStopped}. */
    private final Set<Thread> exiting = ConcurrentHashMap.newKeySet();

    private volatile @Nullable Thread mainThread;
    private volatile @Nullable ExperimentData experimentData;

    /** Whether any thread may have to stop or be sampled: in the usual case, a loop reads no other field. */
    private volatile boolean alerted;

    private volatile @Nullable LoopSampler sampler;
    private volatile boolean cancelled;

    /** The program's {@code System.out} and {@code System.err}, which it may replace. */
    volatile PrintStream out;

    volatile PrintStream err;

    Execution(Program program, RunContext run, PrintWriter out, PrintWriter err, Runnable beforeMainSleeps) {
        this.run = run;
        this.mainClass = program.mainClass();
        this.beforeMainSleeps = beforeMainSleeps;
        this.printedOut = new ProgramOutputStream(out);
        this.printedErr = new ProgramOutputStream(err);
        this.out = new PrintStream(printedOut, true, UTF_8);
        this.err = new PrintStream(printedErr, true, UTF_8);
        this.loader = new ProgramClassLoader(program, this);
    }

    /** Completes when main is over: with what it threw, or empty if it returned, exited or was cancelled. */
    public CompletableFuture<Optional<Throwable>> mainEnded() {
        return mainEnded.copy();
    }

    /**
     * Completes with the status when any thread calls {@code System.exit}. That thread is stopped. Others can still
     * read the program's objects, until {@link #cancel}.
     */
    public CompletableFuture<Integer> exited() {
        return exited.copy();
    }

    /**
     * Completes with the first exception that ends another of the run's threads, or a task that the program left to
     * the Swing thread. Its trace is printed, as Java would.
     */
    public CompletableFuture<Throwable> otherThreadFailed() {
        return threads.failed();
    }

    /** Tells whether a task that the program gave to {@code invokeLater} has yet to end. */
    public boolean hasSwingTasks() {
        return swingTasks.get() > 0;
    }

    /** Returns the thread that runs main, so that it can be asked where it is. */
    public Thread mainThread() {
        return Objects.requireNonNull(mainThread, "main was not started");
    }

    /** Returns the parameters that the program has asked for so far. */
    public List<ExperimentData.Question> questions() {
        ExperimentData opened = experimentData;
        return opened == null ? List.of() : opened.questions();
    }

    /** Returns the loader of this run's classes and pictures. */
    public ClassLoader classLoader() {
        return loader;
    }

    /** Returns an unstarted daemon thread that belongs to this run, as do all that are made on such a thread. */
    public Thread newThread(String name, Runnable task) {
        Thread thread = new Thread(threads.group(), inRun(task), name);
        thread.setDaemon(true);
        thread.setContextClassLoader(loader);
        return thread;
    }

    /** Has the calling thread draw this run's random numbers from now on. */
    public void enter() {
        run.enter();
    }

    /** Tells whether any thread of this run is alive. */
    public boolean hasThreads() {
        return threads.anyAlive();
    }

    /**
     * Returns where one of its threads is stuck, as " in BoxBug.java:17" or nothing. For an endless loop that is the
     * loop's head, wherever in it the thread happens to be.
     *
     * @param longest how long the thread may be watched
     */
    public String placeOfStuck(Thread thread, Duration longest) throws InterruptedException {
        LoopSampler sampling = new LoopSampler(thread);
        sampler = sampling;
        alerted = true;
        try {
            return sampling.awaitPlace(longest);
        } finally {
            sampler = null;
        }
    }

    /**
     * Ends the run without waiting for it. Its threads are interrupted and its output is dropped; and on any thread,
     * each of its methods and loops throws {@link RunStopped} from now on.
     */
    public void cancel() {
        cancelled = true;
        alerted = true;
        printedOut.end();
        printedErr.end();
        threads.release();
        cleanups.forEach(Runnable::run);
        HeapGuard.noteEnd(loader);
    }

    /** Notes how to undo something that the program has done to what outlives it. */
    void whenCancelled(Runnable cleanup) {
        cleanups.add(cleanup);
    }

    void startMain() {
        HeapReserve.keep();
        mainThread = newThread("main", this::callMain);
        mainThread.start();
    }

    /** Returns a task that draws from this run and shows its worlds in this run's host, whatever the thread. */
    Runnable inRun(Runnable task) {
        return () -> {
            run.enter();
            try {
                task.run();
            } catch (RunStopped stopped) {
                exiting.remove(Thread.currentThread());
            }
        };
    }

    void invokeLater(Runnable task) {
        swingTasks.incrementAndGet();
        EventQueue.invokeLater(() -> {
            try {
                inRun(task).run();
            } catch (RuntimeException | Error thrown) {
                threads.group().uncaughtException(Thread.currentThread(), thrown);
            } finally {
                swingTasks.decrementAndGet();
            }
        });
    }

    void checkpoint() {
        if (alerted) {
            if (cancelled || exiting.contains(Thread.currentThread())) {
                throw new RunStopped();
            }
            LoopSampler sampling = sampler;
            if (sampling != null) {
                sampling.sample();
            }
        }
        HeapGuard.check();
        // Neither kind of thread is made in the run's group, and a pool's threads serve every run in turn.
        Thread thread = Thread.currentThread();
        if (thread instanceof ForkJoinWorkerThread) {
            run.enter();
        } else if (VirtualThreads.isVirtual(thread)) {
            threads.adopt(thread);
        }
    }

    void exit(int status) {
        checkpoint();
        exiting.add(Thread.currentThread());
        alerted = true;
        exited.complete(status);
        throw new RunStopped();
    }

    void beforeSleep() {
        if (Thread.currentThread().equals(mainThread)) {
            beforeMainSleeps.run();
        }
        checkpoint();
    }

    private void callMain() {
        experimentData = RunContext.experimentData();
        Throwable failure = null;
        try {
            MainMethod.call(loader.loadClass(mainClass));
        } catch (Throwable thrown) {
            HeapReserve.release();
            failure = thrown;
        }
        mainEnded.complete(cancelled || exited.isDone() ? Optional.empty() : Optional.ofNullable(failure));
    }
}
