package karst.wumpus.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;

/** What the tests in Chromium share. Each fails on any error in the console, and on any request to another host. */
abstract class BrowserTests {
    private static final List<String> OPTIONS = List.of(
            "--disable-gpu",
            "--disable-quic",
            "--no-proxy-server",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE " + Host.LOOPBACK);

    private static Playwright playwright;
    private static Browser browser;

    final Host host = new Host();
    private final List<BrowserContext> devices = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();

    @BeforeAll
    static void startChromium() {
        Optional<Path> found = Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .flatMap(folder -> Stream.of("chromium", "google-chrome").map(name -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
        assertTrue(found.isPresent() || !Boolean.getBoolean("karst.complete"), "this test needs chromium");
        assumeTrue(found.isPresent(), "this test needs chromium");
        playwright = Playwright.create();
        browser = playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(found.get())
                        .setArgs(OPTIONS));
    }

    @AfterAll
    static void stopChromium() {
        if (playwright != null) {
            playwright.close();
        }
    }

    @AfterEach
    void leave() {
        devices.forEach(BrowserContext::close);
        host.close();
        assertThat(faults).isEmpty();
    }

    /** Excuses the errors and requests so far. */
    void excuseFaults() {
        faults.clear();
    }

    BrowserContext phone() {
        return touching(360, 640);
    }

    BrowserContext touching(int width, int height) {
        return device(new Browser.NewContextOptions()
                .setViewportSize(width, height)
                .setIsMobile(true)
                .setHasTouch(true)
                .setDeviceScaleFactor(2));
    }

    BrowserContext desktop() {
        return device(new Browser.NewContextOptions().setViewportSize(1280, 800));
    }

    /** Opens the cave of an ID in a new tab, or with none the site itself. */
    Tab open(BrowserContext device, String id) {
        return new Tab(device.newPage()).visit(host.addressOf(id));
    }

    private BrowserContext device(Browser.NewContextOptions options) {
        BrowserContext device = browser.newContext(options);
        device.onConsoleMessage(message -> {
            if (message.type().equals("error")) {
                faults.add(message.text());
            }
        });
        device.onWebError(error -> faults.add(error.error()));
        device.onRequest(request -> {
            if (!request.url().contains(host.origin())) {
                faults.add("a request to " + request.url());
            }
        });
        devices.add(device);
        return device;
    }
}
