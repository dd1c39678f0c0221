package karst.app.web;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.BindException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Map;
import karst.text.Refusal;

/** Serves a {@link Site} to this machine alone. It answers from memory, so no request can reach a file. */
final class SiteServer implements AutoCloseable {
    private static final byte[] LOOPBACK = {127, 0, 0, 1};
    private static final Map<String, String> MEDIA_TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "css", "text/css",
            "js", "text/javascript",
            "json", "application/json",
            "svg", "image/svg+xml",
            "wasm", "application/wasm");

    private final HttpServer server;

    SiteServer(Site site, int port) throws IOException {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(LOOPBACK), port), 0);
        } catch (BindException taken) {
            throw new Refusal(
                    "cannot serve on port " + port + ", which is in use or not allowed; choose another with --port");
        }
        server.createContext("/", exchange -> answer(exchange, site));
        server.start();
    }

    URI address() {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/");
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private static void answer(HttpExchange exchange, Site site) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            String name = path.equals("/") ? Site.PAGE : path.substring(1);
            byte[] content = site.files().get(name);
            if (content == null || !exchange.getRequestMethod().equals("GET")) {
                exchange.sendResponseHeaders(
                        content == null ? HttpURLConnection.HTTP_NOT_FOUND : HttpURLConnection.HTTP_BAD_METHOD, -1);
                return;
            }
            exchange.getResponseHeaders()
                    .set(
                            "Content-Type",
                            MEDIA_TYPES.getOrDefault(name.substring(name.lastIndexOf('.') + 1), "text/plain"));
            exchange.getResponseHeaders().set("Cache-Control", "no-cache");
            exchange.sendResponseHeaders(HttpURLConnection.HTTP_OK, content.length);
            exchange.getResponseBody().write(content);
        }
    }
}
