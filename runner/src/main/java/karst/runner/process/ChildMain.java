package karst.runner.process;

import java.io.IOException;
import java.io.Serializable;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import karst.actors.runtime.ClassLabels;
import karst.io.Failures;
import karst.text.Refusal;

/** The main class of a {@link ChildJvm}. It does one task after another, and ends as soon as its parent is gone. */
final class ChildMain {
    private final MessageChannel parent;
    private final BlockingQueue<ChildTask<?>> tasks = new LinkedBlockingQueue<>();

    private ChildMain(MessageChannel parent) {
        this.parent = parent;
    }

    /** Takes the path of the parent's socket. */
    public static void main(String[] args) throws IOException, InterruptedException {
        ChildMain child = new ChildMain(new MessageChannel(SocketChannel.open(UnixDomainSocketAddress.of(args[0]))));
        Thread listener = new Thread(child::listen, "parent-listener");
        listener.setDaemon(true);
        listener.start();
        while (true) {
            child.send(child.run(child.tasks.take()));
        }
    }

    /** The system closes the parent's end however the parent dies, even by a signal that runs no shutdown hook. */
    private void listen() {
        try {
            while (true) {
                parent.receive(Duration.ofMinutes(1)).ifPresent(task -> tasks.add((ChildTask<?>) task));
            }
        } catch (IOException parentIsGone) {
            ProcessTree.killOwn();
        } catch (RuntimeException unreadable) {
            send(new Refusal(Failures.explain(unreadable)));
        }
    }

    /** Returns the last message of a task. */
    private <R extends Serializable> Serializable run(ChildTask<R> task) {
        try {
            task.run(this::send);
            return TaskEnding.COMPLETED;
        } catch (IOException | Refusal refused) {
            return new Refusal(Failures.explain(refused));
        } catch (InterruptedException | RuntimeException | Error thrown) {
            return new TaskEnding(TaskEnding.Kind.CRASHED, "threw " + nameOfCause(thrown));
        }
    }

    private static String nameOfCause(Throwable thrown) {
        return thrown.getCause() == null
                ? ClassLabels.withoutPackage(thrown.getClass())
                : nameOfCause(thrown.getCause());
    }

    private void send(Serializable message) {
        try {
            parent.send(message);
        } catch (IOException parentIsGone) {
            ProcessTree.killOwn();
        }
    }
}
