package karst.runner.process;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static java.util.stream.Collectors.joining;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import karst.runner.process.TaskEnding.Kind;
import karst.text.Refusal;

/**
 * A JVM that Karst starts with its own class path, to do {@link ChildTask}s that it cannot trust to end or to leave the
 * JVM sound. The child and all that it starts end when it is closed, and when Karst ends in any way. For one thread.
 *
 * <p>Tasks and results pass over a Unix domain socket whose name is gone before the first task begins, so nothing that
 * is printed, or written to any file, reaches it. The child's standard input is empty. Its first
 * {@code OutOfMemoryError} ends it at once, so no code in it has to work in a full heap.
 */
public final class ChildJvm implements Closeable {
    /** Time is counted in ticks, not read from a clock, so that a child is not blamed for a pause of its parent. */
    private static final Duration TICK = Duration.ofMillis(50);

    private static final Duration START_UP = Duration.ofMinutes(2);
    private static final long ACCEPT_MILLIS = 5;
    private static final long EXIT_SECONDS = 10;

    /** The status with which {@code ExitOnOutOfMemoryError} exits. */
    private static final int OUT_OF_MEMORY = 3;

    private static final List<String> OPTIONS = List.of(
            "-XX:+ExitOnOutOfMemoryError",
            "-XX:+UseSerialGC", // It starts soonest, and takes no core from another child.
            "-XX:-UsePerfData", // A killed JVM would leave that file behind.
            "-XX:-OmitStackTraceInFastThrow",
            "-Djava.awt.headless=true");

    /** These are meant for Karst's own JVM, and may contradict the options above. */
    private static final List<String> OPTION_VARIABLES =
            List.of("JDK_JAVA_OPTIONS", "JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS");

    private final ProcessTree tree;
    private final MessageChannel channel;

    private ChildJvm(ProcessTree tree, MessageChannel channel) {
        this.tree = tree;
        this.channel = channel;
    }

    /**
     * Starts a JVM, and waits until it is ready.
     *
     * @param folder its working folder, which serves for its temporary files too
     * @param jars to put on its class path, before Karst
     * @param options more for the {@code java} command, such as {@code -ea}
     */
    public static ChildJvm start(Path folder, int heapMegabytes, List<Path> jars, String... options)
            throws IOException, InterruptedException {
        try (TempDirectory hidden = new TempDirectory();
                ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
            Path socket = hidden.folder().resolve("s"); // The whole path may have only about 100 bytes.
            try {
                server.bind(UnixDomainSocketAddress.of(socket)).configureBlocking(false);
            } catch (IOException failure) {
                throw new IOException("cannot make a socket in " + System.getProperty("java.io.tmpdir") + ": "
                        + failure.getMessage() + "; name another folder, as in JDK_JAVA_OPTIONS=-Djava.io.tmpdir=/tmp");
            }
            ProcessBuilder builder = command(folder, heapMegabytes, jars, List.of(options));
            builder.command().addAll(List.of(ChildMain.class.getName(), socket.toString()));
            return connect(ProcessTree.start(builder), server);
        }
    }

    /** Returns the {@code java} command as far as its main class. */
    static ProcessBuilder command(Path folder, int heapMegabytes, List<Path> jars, List<String> options) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(OPTIONS);
        command.addAll(List.of("-Xmx" + heapMegabytes + "m", "-Djava.io.tmpdir=" + folder.toAbsolutePath()));
        command.addAll(options);
        command.addAll(List.of("-cp", classPath(jars)));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().keySet().removeAll(OPTION_VARIABLES);
        return builder;
    }

    private static String classPath(List<Path> jars) {
        return Stream.concat(
                        jars.stream().map(Path::toString),
                        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1)))
                .map(entry -> new File(entry).getAbsolutePath())
                .collect(joining(File.pathSeparator));
    }

    private static ChildJvm connect(ProcessTree tree, ServerSocketChannel server)
            throws IOException, InterruptedException {
        Process process = tree.root();
        OutputHead output = OutputHead.of(process.getInputStream());
        try {
            process.getOutputStream().close();
            for (long waited = 0; waited < START_UP.toMillis() && process.isAlive(); waited += ACCEPT_MILLIS) {
                SocketChannel socket = server.accept();
                if (socket != null) {
                    return new ChildJvm(tree, new MessageChannel(socket));
                }
                MILLISECONDS.sleep(ACCEPT_MILLIS);
            }
        } catch (IOException | InterruptedException failure) {
            tree.kill();
            throw failure;
        }
        tree.kill();
        ProcessTree.blockIfShuttingDown();
        throw new IOException(
                "cannot start another JVM: " + output.await().lines().limit(2).collect(joining("; ")));
    }

    /**
     * Has the child do a task, and passes on each result as it comes, on the calling thread.
     *
     * @param patience how long the task may go without reporting or ending, before the child is killed
     * @throws Refusal if the task threw one, or an {@code IOException}
     */
    public <R extends Serializable> TaskEnding run(ChildTask<R> task, Duration patience, Consumer<R> results)
            throws InterruptedException {
        TaskEnding ending;
        try {
            channel.send(task);
            ending = follow(patience, results);
        } catch (IOException childIsGone) {
            ending = explainExit();
        }
        if (!ending.isCompleted()) {
            tree.kill();
        }
        return ending;
    }

    @SuppressWarnings("unchecked") // A task can report only its own type.
    private <R> TaskEnding follow(Duration patience, Consumer<R> results) throws IOException, InterruptedException {
        Duration silence = Duration.ZERO;
        while (silence.compareTo(patience) < 0) {
            Optional<Serializable> message = channel.receive(TICK);
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            if (message.isEmpty()) {
                silence = silence.plus(TICK);
            } else if (message.get() instanceof TaskEnding ending) {
                return ending;
            } else if (message.get() instanceof Refusal refusal) {
                throw refusal;
            } else {
                silence = Duration.ZERO;
                results.accept((R) message.get());
            }
        }
        return new TaskEnding(Kind.TIMED_OUT, "was still running after " + patience.toSeconds() + " s");
    }

    private TaskEnding explainExit() throws InterruptedException {
        Process process = tree.root();
        boolean hasExited = process.waitFor(EXIT_SECONDS, SECONDS);
        ProcessTree.blockIfShuttingDown();
        if (hasExited && process.exitValue() == OUT_OF_MEMORY) {
            return new TaskEnding(Kind.OUT_OF_MEMORY, "ran out of memory");
        }
        return new TaskEnding(Kind.CRASHED, "ended its JVM" + (hasExited ? " with status " + process.exitValue() : ""));
    }

    /** Kills the child and all that it has started. */
    @Override
    public void close() throws IOException {
        tree.kill();
        channel.close();
    }
}
