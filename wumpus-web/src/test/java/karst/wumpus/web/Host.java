package karst.wumpus.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;

/** A static host on the loopback address, which has the built site under a sub-path. */
final class Host implements AutoCloseable {
    static final Path SITE = Path.of("target", "site");
    static final String LOOPBACK = "127.0.0.1";

    private static final String SUB_PATH = "/some/games/";

    /** Like some real hosts, it does not know WebAssembly's. */
    private static final Map<String, String> MEDIA_TYPES =
            Map.of("html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

    private final HttpServer server;
    private final Map<String, byte[]> edited = new ConcurrentHashMap<>();

    Host() {
        try {
            server = HttpServer.create(new InetSocketAddress(LOOPBACK, 0), 0);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        server.createContext(SUB_PATH, this::answer);
        server.start();
    }

    String origin() {
        return "http://" + LOOPBACK + ":" + server.getAddress().getPort();
    }

    String addressOf(String id) {
        return origin() + SUB_PATH + (id.isEmpty() ? "" : "#" + id);
    }

    /** Serves a text file with a change from now on. */
    void edit(String name, UnaryOperator<String> change) throws IOException {
        edited.put(name, change.apply(Files.readString(SITE.resolve(name))).getBytes(UTF_8));
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            String asked = exchange.getRequestURI().getPath().substring(SUB_PATH.length());
            String name = asked.isEmpty() ? "index.html" : asked;
            if (!Files.isRegularFile(SITE.resolve(name))) {
                exchange.sendResponseHeaders(404, -1);
                return;
            }
            byte[] content = edited.getOrDefault(name, Files.readAllBytes(SITE.resolve(name)));
            exchange.getResponseHeaders()
                    .set("Content-Type", MEDIA_TYPES.getOrDefault(name.replaceAll(".*\\.", ""), "text/plain"));
            exchange.sendResponseHeaders(200, content.length);
            exchange.getResponseBody().write(content);
        }
    }
}
