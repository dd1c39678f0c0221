package karst.runner.process;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.Map;

/** Java serialization between two JVMs of the same build, extended to paths. A failure is a fault in Karst. */
final class Serialization {
    private Serialization() {}

    /** Unlike a path's text, its URI keeps a name that is not in the locale's encoding, and may lead into a jar. */
    private record SerialPath(String uri) implements Serializable {
        private Object readResolve() {
            try {
                return pathOf(URI.create(uri));
            } catch (IOException jarIsGone) {
                throw new UncheckedIOException(jarIsGone);
            }
        }
    }

    private static synchronized Path pathOf(URI uri) throws IOException {
        try {
            return Path.of(uri);
        } catch (FileSystemNotFoundException unopenedJar) {
            return FileSystems.newFileSystem(uri, Map.of()).provider().getPath(uri);
        }
    }

    static byte[] toBytes(Serializable message) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes) {
            {
                enableReplaceObject(true);
            }

            @Override
            protected Object replaceObject(Object part) {
                return part instanceof Path path ? new SerialPath(path.toUri().toString()) : part;
            }
        }) {
            out.writeObject(message);
        } catch (IOException notSerializable) {
            throw new UncheckedIOException(notSerializable);
        }
        return bytes.toByteArray();
    }

    static Serializable fromBytes(byte[] bytes) {
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
            return (Serializable) in.readObject();
        } catch (IOException | ClassNotFoundException otherBuild) {
            throw new IllegalStateException(otherBuild);
        }
    }
}
