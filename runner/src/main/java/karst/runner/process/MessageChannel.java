package karst.runner.process;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * One end of a socket that carries serialized objects, each after its length. Any thread may send, and one may receive.
 * The socket never blocks, since an interrupt, which any program may cause, closes one that does.
 */
final class MessageChannel implements Closeable {
    private static final long RETRY_NANOS = 200_000;

    private final SocketChannel socket;
    private final Selector readable = Selector.open();
    private final ByteBuffer length = ByteBuffer.allocate(Integer.BYTES);

    /** What is being filled: the length, or the message that it has announced. */
    private ByteBuffer incoming = length;

    /** The array behind that message, once its length is known. */
    private byte @Nullable [] message;

    MessageChannel(SocketChannel socket) throws IOException {
        this.socket = socket;
        socket.configureBlocking(false).register(readable, SelectionKey.OP_READ);
    }

    synchronized void send(Serializable outgoing) throws IOException {
        byte[] bytes = Serialization.toBytes(outgoing);
        ByteBuffer frame = ByteBuffer.allocate(Integer.BYTES + bytes.length)
                .putInt(bytes.length)
                .put(bytes)
                .flip();
        while (frame.hasRemaining()) {
            if (socket.write(frame) == 0) {
                LockSupport.parkNanos(RETRY_NANOS);
            }
        }
    }

    /**
     * Returns the next message; or nothing, if no byte comes for so long or the thread is interrupted.
     *
     * @throws EOFException if the other end is gone, and all its whole messages have been received
     */
    Optional<Serializable> receive(Duration patience) throws IOException {
        while (fill(patience)) {
            byte[] whole = message;
            if (whole != null) {
                incoming = length.clear();
                message = null;
                return Optional.of(Serialization.fromBytes(whole));
            }
            message = new byte[length.getInt(0)];
            incoming = ByteBuffer.wrap(message);
        }
        return Optional.empty();
    }

    private boolean fill(Duration patience) throws IOException {
        while (incoming.hasRemaining()) {
            if (read() == 0 && readable.select(key -> {}, patience.toMillis()) == 0) {
                return false;
            }
        }
        return true;
    }

    private int read() throws EOFException {
        int count;
        try {
            count = socket.read(incoming);
        } catch (IOException reset) {
            count = -1;
        }
        if (count < 0) {
            throw new EOFException();
        }
        return count;
    }

    @Override
    public void close() throws IOException {
        try (socket) {
            readable.close();
        }
    }
}
