package karst.portability;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.File;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;

/** Headless Chromium, on a folder that is served on the loopback address. It can look up no host. */
final class Browser {
    private static final String LOOPBACK = "127.0.0.1";
    private static final int PATIENCE_MINUTES = 5;
    private static final Map<String, String> MEDIA_TYPES =
            Map.of("html", "text/html", "js", "text/javascript", "wasm", "application/wasm");
    private static final List<String> OPTIONS = List.of(
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--disable-dev-shm-usage",
            "--no-first-run",
            "--no-proxy-server",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE " + LOOPBACK);

    private final Path program;

    /** Finds it on the PATH, or skips the test; or fails it under {@code -Dkarst.complete}. */
    Browser() {
        Optional<Path> found = Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .flatMap(folder -> Stream.of("chromium", "google-chrome").map(name -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
        assertTrue(found.isPresent() || !Boolean.getBoolean("karst.complete"), "this test needs chromium");
        assumeTrue(found.isPresent(), "this test needs chromium");
        this.program = found.orElseThrow();
    }

    /** Opens a page of a folder, and returns what the page posts to {@code results}. */
    String resultsOf(Path site, String page)
            throws IOException, InterruptedException, ExecutionException, TimeoutException {
        CompletableFuture<String> results = new CompletableFuture<>();
        HttpServer server = HttpServer.create(new InetSocketAddress(LOOPBACK, 0), 0);
        server.createContext("/", exchange -> serve(site, exchange));
        server.createContext("/results", exchange -> {
            results.complete(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            exchange.close();
        });
        server.start();
        Path log = site.resolve("chromium.log");
        Process chromium =
                start(site, "http://" + LOOPBACK + ":" + server.getAddress().getPort() + "/" + page, log);
        chromium.onExit().thenRun(() -> results.completeExceptionally(new IOException("Chromium ended; see " + log)));
        try {
            return results.get(PATIENCE_MINUTES, TimeUnit.MINUTES);
        } finally {
            chromium.descendants().forEach(ProcessHandle::destroyForcibly);
            chromium.destroyForcibly().waitFor();
            server.stop(0);
        }
    }

    private Process start(Path site, String address, Path log) throws IOException {
        Path profile = Files.createTempDirectory(site, "profile");
        List<String> command = new ArrayList<>(List.of(program.toString(), "--user-data-dir=" + profile));
        command.addAll(OPTIONS);
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox"); // It does not start as root otherwise.
        }
        command.add(address);
        return new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
    }

    private static void serve(Path site, HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            Path file = site.resolve(path.substring(path.lastIndexOf('/') + 1));
            String type = MEDIA_TYPES.get(path.substring(path.lastIndexOf('.') + 1));
            if (type == null || !Files.isRegularFile(file)) {
                exchange.sendResponseHeaders(404, -1);
                return;
            }
            exchange.getResponseHeaders().set("Content-Type", type);
            exchange.sendResponseHeaders(200, Files.size(file));
            Files.copy(file, exchange.getResponseBody());
        }
    }
}
