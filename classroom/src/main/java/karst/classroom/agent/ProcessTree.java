package karst.classroom.agent;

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
import karst.text.Refusal;
import karst.text.Texts;

/**
 * A process and all that it starts, which end together: when the first exits, when they are killed, or when Karst ends.
 *
 * <p>Java finds descendants only while their parents live. So where there is {@code setsid}, as on Linux, the tree
 * gets a process group of its own, by which its orphans are found too.
 */
final class ProcessTree {
    private static final boolean IS_WINDOWS = File.separatorChar == '\\';
    private static final Optional<Path> SETSID = IS_WINDOWS ? Optional.empty() : find("setsid");
    private static final Set<ProcessTree> RUNNING = ConcurrentHashMap.newKeySet();

    private static volatile boolean shuttingDown;

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(ProcessTree::killAll));
    }

    private final Process root;

    private ProcessTree(Process root) {
        this.root = root;
    }

    /** Refuses a program that cannot be run. Windows has its own ways of finding one, and tells at the start. */
    static void checkRunnable(String program) {
        if (IS_WINDOWS || find(program).isPresent()) {
            return;
        }
        String why = new File(program).isFile()
                ? "is a file, but no program; put what runs it first, as in \"python3 bot.py\", or give the path of an"
                        + " executable one, as in ./bot"
                : "is not a program" + (program.contains("/") ? "" : " on the PATH");
        throw new Refusal("--agent-command: " + Texts.quoted(program) + " " + why);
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

    /** Starts a program, or refuses it. */
    @SuppressWarnings("FutureReturnValueIgnored") // Whoever waits for the tree's end calls kill too.
    static synchronized ProcessTree start(List<String> command) {
        blockIfShuttingDown();
        List<String> words = new ArrayList<>(command);
        SETSID.ifPresent(setsid -> words.add(0, setsid.toString()));
        ProcessBuilder builder = new ProcessBuilder(words);
        builder.environment().put("PYTHONUNBUFFERED", "1");
        try {
            ProcessTree tree = new ProcessTree(builder.start());
            RUNNING.add(tree);
            tree.root.toHandle().onExit().thenRun(tree::kill);
            return tree;
        } catch (IOException failure) {
            throw new Refusal("--agent-command: " + failure.getMessage());
        }
    }

    /** Never returns once Karst is being shut down, so that the agents it kills are neither blamed nor restarted. */
    static void blockIfShuttingDown() {
        while (shuttingDown) {
            LockSupport.park();
        }
    }

    private static void killAll() {
        synchronized (ProcessTree.class) {
            shuttingDown = true;
        }
        RUNNING.forEach(ProcessTree::kill);
    }

    /** Returns the process that was started. */
    Process root() {
        return root;
    }

    /** Kills every process. Only the first call does anything, since their numbers may later be given to others. */
    synchronized void kill() {
        if (!RUNNING.contains(this)) {
            return;
        }
        List<ProcessHandle> descendants = root.isAlive() ? root.descendants().toList() : List.of();
        // The handle, unlike the process, does not try to close pipes on which another thread may be stuck.
        root.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        try {
            if (SETSID.isPresent()) {
                killGroup();
            }
            root.waitFor(1, SECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        } finally {
            RUNNING.remove(this);
        }
    }

    private boolean killGroup() throws InterruptedException {
        try {
            return new ProcessBuilder("/bin/sh", "-c", "kill -s KILL -- -" + root.pid())
                    .redirectOutput(Redirect.DISCARD)
                    .redirectError(Redirect.DISCARD)
                    .start()
                    .waitFor(1, SECONDS);
        } catch (IOException noShell) {
            return false;
        }
    }
}
