package karst.app.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import karst.text.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code ManualIT} builds the real site, and the tests of its module play it. */
class SiteTest {
    private static final Site SITE = new Site(Map.of(
            "index.html",
            "<p>page".getBytes(UTF_8),
            "karst.wasm",
            new byte[] {0, 97},
            "art/bat.svg",
            "<svg/>".getBytes(UTF_8)));

    @TempDir
    Path folder;

    @Test
    void itIsServedOnTheLoopbackAddressAndNothingElseIs() throws IOException {
        try (SiteServer server = new SiteServer(SITE, 0)) {
            assertThat(server.address().getHost()).isEqualTo("127.0.0.1");
            assertThat(get(server, "").getInputStream()).hasContent("<p>page");
            assertThat(get(server, "karst.wasm").getContentType()).isEqualTo("application/wasm");
            assertThat(get(server, "art/%2e%2e/%2e%2e/pom.xml").getResponseCode())
                    .isEqualTo(404);
            assertThatExceptionOfType(Refusal.class)
                    .isThrownBy(() -> new SiteServer(SITE, server.address().getPort()))
                    .withMessageContaining("--port");
        }
    }

    @Test
    void itIsWrittenOverItselfButOverNothingElse() throws IOException {
        Path site = folder.resolve("games/wumpus");
        SITE.writeTo(site);
        SITE.writeTo(site);
        Path own = Files.writeString(folder.resolve("index.html"), "my home page");

        assertThat(Site.read(site).files()).containsOnlyKeys(SITE.files().keySet());
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> SITE.writeTo(folder))
                .withMessageContaining("index.html is not the game's");
        assertThat(own).hasContent("my home page");
        assertThat(folder.resolve("karst.wasm")).doesNotExist();
    }

    private static HttpURLConnection get(SiteServer server, String name) throws IOException {
        return (HttpURLConnection) server.address().resolve(name).toURL().openConnection(Proxy.NO_PROXY);
    }
}
