package karst.wumpus.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.options.BoundingBox;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

/**
 * Measures the page for {@code bench/run web}; no build runs it. Chromium slows a page down, but not its worker, so
 * each time is also given with the wait for the worker counted four times.
 */
class PageBenchmark extends BrowserTests {
    private static final int VISITS = 9;
    private static final int VISITS_WITH_A_WHOLE_GAME = 2;

    /** Milliseconds in all, and those of them in which the page waited for its worker. */
    private record Time(double elapsed, double waited) {
        double withSlowWorker() {
            return elapsed + 3 * waited;
        }
    }

    /** Notes for each request the time from its click, or the start of the visit, to the frame after its reply. */
    private static final String STOPWATCH = """
            window.times = [];
            window.longestTask = 0;
            new PerformanceObserver(tasks => {
              longestTask = Math.max(longestTask, ...tasks.getEntries().map(task => task.duration));
            }).observe({ type: 'longtask' });
            let began = 0;
            addEventListener('click', event => began = event.timeStamp, true);
            const post = Worker.prototype.postMessage;
            Worker.prototype.postMessage = function (request) {
              const asked = performance.now();
              this.addEventListener('message', ({ timeStamp }) => requestAnimationFrame(() => setTimeout(
                  () => times.push([performance.now() - began, timeStamp - asked]))), { once: true });
              post.call(this, request);
            };""";

    @Test
    void measure() throws IOException {
        List<Time> starts = new ArrayList<>();
        List<Time> taps = new ArrayList<>();
        List<Time> deals = new ArrayList<>();
        double longestTask = 0;
        for (int visit = 0; visit < VISITS; visit++) {
            BrowserContext device = phone();
            device.addInitScript(STOPWATCH);
            Tab tab = new Tab(device.newPage());
            tab.send("Emulation.setCPUThrottlingRate", "{rate: 4}");
            starts.add(latest(tab.visit(host.addressOf(""))));
            tab.page().waitForFunction("() => navigator.serviceWorker.controller");
            for (String kind : List.of("Descent rules", "Hard cave", "Hard pack")) {
                tab.tap("Menu").page().evaluate("longestTask = 0");
                deals.add(latest(tab.tap(kind)));
                longestTask = Math.max(longestTask, ((Number) tab.page().evaluate("longestTask")).doubleValue());
            }
            if (visit < VISITS_WITH_A_WHOLE_GAME) {
                taps.addAll(followHints(tab));
            }
            device.close();
        }
        Files.write(
                Path.of("target", "benchmark.md"),
                List.of(
                        "The page on a phone's screen, with the CPU slowed four times\n",
                        "| Work | Median, ms | Longest | With the worker slowed too | Longest |",
                        "|---|--:|--:|--:|--:|",
                        row("a first visit, until it is playable", starts),
                        row("a tap in a hard pack", taps),
                        row("a new descent, hard cave or hard pack", deals),
                        String.format(
                                Locale.ROOT,
                                "%nThe page's longest task around a deal took %.0f ms."
                                        + " The site is %,d bytes, compressed by gzip.%n",
                                longestTask,
                                compressedSize())));
    }

    /** Playwright's own tap, and its waiting, would run scripts in the slowed page meanwhile. */
    private static Tab touch(Tab tab, String button) {
        BoundingBox box = tab.button(button).boundingBox();
        tab.page().touchscreen().tap(box.x + box.width / 2, box.y + box.height / 2);
        tab.page().waitForTimeout(200);
        return tab.settled();
    }

    private static List<Time> followHints(Tab tab) {
        List<Time> taps = new ArrayList<>();
        for (String next = "Hint";
                tab.button(next).count() > 0;
                next = tab.page().innerText("nav button >> nth=1").replace("Share", "Hint")) {
            taps.add(latest(touch(tab, next)));
        }
        assertThat(tab.text()).contains("You slew the pack");
        return taps;
    }

    private static Time latest(Tab tab) {
        List<?> time = (List<?>) tab.page().evaluate("new Promise(done => setTimeout(() => done(times.at(-1)), 300))");
        return new Time(((Number) time.get(0)).doubleValue(), ((Number) time.get(1)).doubleValue());
    }

    private static String row(String work, List<Time> times) {
        return "| " + work + " | " + cells(times, Time::elapsed) + " | " + cells(times, Time::withSlowWorker) + " |";
    }

    private static String cells(List<Time> times, ToDoubleFunction<Time> figure) {
        double[] sorted = times.stream().mapToDouble(figure).sorted().toArray();
        return String.format(Locale.ROOT, "%,.0f | %,.0f", sorted[sorted.length / 2], sorted[sorted.length - 1]);
    }

    private static long compressedSize() throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        try (Stream<Path> files = Files.walk(Host.SITE)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                try (OutputStream gzip = new GZIPOutputStream(all)) {
                    Files.copy(file, gzip);
                }
            }
        }
        return all.size();
    }
}
