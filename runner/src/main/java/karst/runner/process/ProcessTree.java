package karst.runner.process;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * A process and all that it starts, which end together: when the first exits, when they are killed, or when Karst ends.
 *
 * <p>Java finds descendants only while their parents live. So where there is {@code setsid}, as on Linux, the tree
 * gets a process group of its own, by which its orphans are found too.
 */
public final class ProcessTree {
    private static final boolean IS_WINDOWS = File.separatorChar == '\\';
    private static final Optional<Path> SETSID = IS_WINDOWS ? Optional.empty() : find("setsid");
    private static final Set<ProcessTree> RUNNING = ConcurrentHashMap.newKeySet();

    private static volatile boolean shuttingDown;

    static {
        try {
            Runtime.getRuntime().addShutdownHook(new Thread(ProcessTree::killAll));
        } catch (IllegalStateException alreadyEnding) {
            shuttingDown = true;
        }
    }

    private final Process root;

    private ProcessTree(Process root) {
        this.root = root;
    }

    /** Tells whether a program can be run. Windows has its own ways of finding one, and tells at the start. */
    public static boolean canRun(String program) {
        return IS_WINDOWS || find(program).isPresent();
    }

    private static Optional<Path> find(String program) {
        String folders = program.contains("/") ? "" : Objects.requireNonNullElse(System.getenv("PATH"), "/usr/bin");
        try {
            return Stream.of(folders.split(File.pathSeparator, -1))
                    .map(folder -> Path.of(folder).resolve(program))
                    .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                    .findFirst();
        } catch (InvalidPathException noSuchName) {
            return Optional.empty();
        }
    }

    /** Starts a program. It may change the builder's command. */
    public static ProcessTree start(ProcessBuilder builder) throws IOException {
        List<String> words = new ArrayList<>(builder.command());
        SETSID.ifPresent(setsid -> words.add(0, setsid.toString()));
        while (true) {
            blockIfShuttingDown(); // Not while it holds the lock, which the shutdown needs.
            synchronized (ProcessTree.class) {
                if (!shuttingDown) {
                    return register(builder.command(words).start());
                }
            }
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Whoever waits for the tree's end calls kill too.
    private static ProcessTree register(Process root) {
        ProcessTree tree = new ProcessTree(root);
        RUNNING.add(tree);
        root.toHandle().onExit().thenRun(tree::kill);
        return tree;
    }

    /** Never returns once Karst is being shut down, so that the programs it kills are neither blamed nor restarted. */
    public static void blockIfShuttingDown() {
        while (shuttingDown) {
            LockSupport.park();
        }
    }

    static void killAll() {
        synchronized (ProcessTree.class) {
            shuttingDown = true;
        }
        RUNNING.forEach(ProcessTree::kill);
    }

    /** Kills the calling process, which must be the root of a tree, with all that it has started. */
    static void killOwn() {
        try {
            ProcessHandle own = ProcessHandle.current();
            own.descendants().forEach(ProcessHandle::destroyForcibly);
            killGroup(own.pid());
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }

    /** Returns the process that was started. */
    public Process root() {
        return root;
    }

    /** Kills every process. Only the first call does anything, since their numbers may later be given to others. */
    public synchronized void kill() {
        if (!RUNNING.contains(this)) {
            return;
        }
        List<ProcessHandle> descendants = root.isAlive() ? root.descendants().toList() : List.of();
        // The handle, unlike the process, does not try to close pipes on which another thread may be stuck.
        root.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        try {
            killGroup(root.pid());
            root.waitFor(1, SECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        } finally {
            RUNNING.remove(this);
        }
    }

    private static boolean killGroup(long leader) throws InterruptedException {
        try {
            return SETSID.isPresent()
                    && new ProcessBuilder("/bin/sh", "-c", "kill -s KILL -- -" + leader)
                            .redirectOutput(Redirect.DISCARD)
                            .redirectError(Redirect.DISCARD)
                            .start()
                            .waitFor(1, SECONDS);
        } catch (IOException noShell) {
            return false;
        }
    }
}
