package karst.wumpus.web;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Worker;
import com.microsoft.playwright.options.FilePayload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import karst.wumpus.deal.Deal;
import karst.wumpus.deal.RuleBook;
import karst.wumpus.engine.Option;
import karst.wumpus.engine.Settings;
import karst.wumpus.web.storage.StoredText;
import org.junit.jupiter.api.Test;

/** Addresses, sharing, saves, tabs, and life offline. */
class LinksAndStorageIT extends BrowserTests {
    private static final String CAVE = "S1-6E";
    private static final Path DESKTOP_SAVES = Path.of("../wumpus-desktop/src/test/resources/saves");

    @Test
    void backAndForwardLeadToEachCaveAsItWasLeft() {
        Tab tab = open(desktop(), "s1\u20136e").press("w", "d");
        assertThat(tab.id()).isEqualTo(CAVE);
        String next = tab.press("n").id();

        tab.page().goBack();
        tab.page().waitForSelector("text=2 moves");
        tab.page().goForward();
        tab.page().waitForSelector("text=0 moves");

        assertThat(tab.id()).isEqualTo(next).isNotEqualTo(CAVE);
    }

    @Test
    void aBadAddressGetsOneLineAndStaysText() {
        String vast = new Deal(
                        new Settings(RuleBook.ALL.get(0))
                                .with(Option.WIDTH, 1_000)
                                .with(Option.HEIGHT, 1_000),
                        1)
                .id();
        BrowserContext device = phone();

        assertThat(open(device, "S1-6F").text()).contains("Cannot deal 'S1-6F': it is mistyped or cut short.");
        assertThat(open(device, vast).text()).contains("1000000 rooms, and this page plays up to 900");
        Tab marked = open(device, "<img src=x>%zz");
        assertThat(marked.text()).contains("'<img src=x>%zz'");
        assertThat(marked.page().locator("#game img").count()).isZero();
    }

    @Test
    void sharingUsesTheDevicesSheetOrElseCopies() {
        BrowserContext device = phone();
        device.addInitScript("navigator.share = async what => window.shared = what.url;");
        BrowserContext plain = phone();
        plain.addInitScript("navigator.share = async () => { throw new DOMException('', 'NotAllowedError'); };");
        plain.grantPermissions(List.of("clipboard-read", "clipboard-write"));

        assertThat(open(device, CAVE).tap("Menu", "Share").page().evaluate("shared"))
                .isEqualTo(host.addressOf(CAVE));
        Page copier = open(plain, CAVE).tap("Menu", "Share").page();
        copier.waitForSelector(".notice:has-text('Copied')");
        assertThat(copier.evaluate("navigator.clipboard.readText()")).asString().endsWith(host.addressOf(CAVE));
    }

    @Test
    void aReloadOrANewTabResumesAndTwoTabsDamageNothing() {
        BrowserContext device = desktop();
        Tab one = open(device, CAVE).press("w");
        Tab other = open(device, "");
        assertThat(other.text()).contains("1 move");

        one.press("d", "s", "h");
        other.press("s");
        one.press("d", "w", "w", "a", "w", " ", "d");
        assertThat(one.text()).as("the first tab's game is its own").contains("You slew the wumpus", "1 hint");
        other.press("w");

        assertThat(one.reload().text()).as("the other tab saved last").contains("You slew the wumpus");
        assertThat(other.reload().text()).contains("3 moves, 1 hint");
        assertThat(other.press("i").text()).contains("1 played, 1 won, 0 with all stars");
    }

    /** The sample is what release 1.0 stored. Never change it: add another. */
    @Test
    void whatTheFirstReleaseStoredGoesOnOverTheFollowingDays() throws IOException {
        BrowserContext device = phone();
        device.grantPermissions(List.of("clipboard-read", "clipboard-write"));
        device.clock().setFixedTime("2027-01-02T23:59:00Z");
        Tab tab = new Tab(device.newPage());
        host.edit("index.html", page -> "<link rel=icon href=art/wumpus.svg>");
        tab.page().navigate(host.addressOf(""));
        tab.page().evaluate("""
                sample => new Promise(done => {
                  const request = indexedDB.open('karst-wumpus /some/games/', 1);
                  request.onupgradeneeded = () => {
                    const table = request.result.createObjectStore('texts');
                    Object.entries(JSON.parse(sample)).forEach(([key, text]) => table.put(text, key));
                    table.put('from a later release', 'game/other');
                  };
                  request.onsuccess = () => done();
                })""", Files.readString(Path.of("src/test/resources/storage-version-1.json")));
        host.edit("index.html", page -> page);

        assertThat(tab.visit(host.addressOf("")).id()).isEqualTo(CAVE);
        assertThat(tab.room(12).getAttribute("aria-label")).contains("marked");
        assertThat(tab.tap("Menu").text()).contains("2 moves", "Sound: off");
        assertThat(tab.tap("Lessons").id()).isEqualTo("lesson-2");

        tab.tap("Daily").followHints().tap("Menu", "Statistics", "Share");
        tab.page().waitForSelector(".notice:has-text('Copied')");
        assertThat(tab.text()).as("nothing hides the notice").doesNotContain("Your hunts");
        assertThat(tab.page().evaluate("navigator.clipboard.readText()"))
                .isEqualTo("Wumpus daily 3: easy ★★☆, streak 3\n" + host.addressOf("daily"));

        device.clock().setFixedTime("2027-01-03T00:01:00Z");
        assertThat(tab.tap("Daily", "Menu", "Statistics").text())
                .contains("daily 4, pack, easy", "3 days; the longest is 3");
        device.clock().setFixedTime("2027-01-04T00:01:00Z");
        assertThat(tab.tap("Close", "Menu", "Statistics").text())
                .contains("0 days; the longest is 3", "3 played, 3 won");
    }

    @Test
    void aTabThatCouldNotSaveForAWhileCostsAnotherNoStatistics() {
        BrowserContext device = desktop();
        Tab full = open(device, CAVE);
        Worker worker = full.page().workers().get(0);
        worker.evaluate("""
                () => {
                  self.put = IDBObjectStore.prototype.put;
                  IDBObjectStore.prototype.put = function () { this.transaction.abort(); };
                }""");
        assertThat(full.press("v").text()).contains("cannot be saved");
        open(device, "P1-KAABFB").followHints();

        worker.evaluate("() => { IDBObjectStore.prototype.put = self.put; }");

        assertThat(full.press("i").text()).contains("1 played, 1 won").doesNotContain("cannot be saved");
    }

    @Test
    void withStorageBlockedOrFullItPlaysAndSaysSo() throws IOException {
        host.edit(
                "worker.js",
                script -> "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); };" + script);
        Tab blocked = open(desktop(), CAVE);
        host.edit(
                "worker.js",
                script -> "IDBObjectStore.prototype.put = function () { this.transaction.abort(); };" + script);

        for (Tab tab : List.of(blocked, open(desktop(), CAVE))) {
            assertThat(tab.press("w", "d").text()).contains("2 moves", "cannot be saved");
        }
    }

    @Test
    void savesMoveBetweenThePageAndTheDesktop() throws IOException {
        Tab tab = open(phone(), CAVE);
        try (Stream<Path> files = Files.list(DESKTOP_SAVES)) {
            for (Path file : files.filter(each -> each.getFileName().toString().startsWith("version"))
                    .toList()) {
                choose(tab, "game.json", Files.readString(file).getBytes(UTF_16));
                tab.reload();

                Path saved = tab.page()
                        .waitForDownload(() -> tab.tap("Menu", "Save a file"))
                        .path();

                assertThat(saved).hasContent(StoredText.of(StoredText.read(Files.readAllBytes(file), "")));
            }
        }
        choose(tab, "<b>.json", "{\"format\":".getBytes(UTF_8));
        assertThat(tab.text()).contains("'<b>.json' is damaged");
    }

    @Test
    void afterOneVisitItWorksOfflineAndANewReleaseReplacesIt() throws IOException {
        BrowserContext device = phone();
        Tab tab = open(device, CAVE);
        tab.page().waitForFunction("() => navigator.serviceWorker.controller");
        assertThat(tab.send("Page.getInstallabilityErrors", "{}")
                        .get("installabilityErrors")
                        .getAsJsonArray())
                .allMatch(error -> error.toString().contains("in-incognito"));

        host.edit("index.html", page -> page.replace("<body>", "<body class=new>"));
        host.edit("offline.js", script -> script.replace("CACHE = PREFIX + '", "CACHE = PREFIX + 'new"));
        tab.page().evaluate("""
                () => new Promise(async replaced => {
                  navigator.serviceWorker.oncontrollerchange = () => replaced();
                  (await navigator.serviceWorker.ready).update();
                })""");
        host.close();
        Tab offline = open(device, "P1-KAABFB").tap("Hint");

        assertThat(offline.text()).contains("Look at");
        assertThat(offline.page().locator("body.new").count()).isOne();
        try (Stream<Path> files = Files.walk(Host.SITE)) {
            long needed = files.filter(Files::isRegularFile)
                    .filter(file -> !file.toString().matches(".*(licences.*|offline.js)"))
                    .count();
            Object cached = offline.page().evaluate("""
                    caches.keys().then(names => Promise.all(
                        names.map(async name => (await (await caches.open(name)).keys()).length)))""");
            assertThat(cached).isEqualTo(List.of((int) needed));
        }
    }

    @Test
    void aBrowserWithoutGarbageCollectedWebAssemblyIsTold() {
        BrowserContext device = phone();
        device.addInitScript("WebAssembly.validate = () => false;");
        Page page = device.newPage();

        page.navigate(host.addressOf(""));

        assertThat(page.innerText("body"))
                .contains("This browser cannot run the game")
                .doesNotContain("Lighting");
    }

    @Test
    void aPageThatIsOpenedAsAFileSaysWhatToDo() {
        Page page = desktop().newPage();

        page.navigate(Host.SITE.resolve("index.html").toUri().toString());

        assertThat(page.innerText("body")).contains("cannot run the game from a file");
        page.close();
        excuseFaults();
    }

    private static void choose(Tab tab, String name, byte[] content) {
        tab.page()
                .waitForFileChooser(() -> tab.tap("Menu", "Open a file"))
                .setFiles(new FilePayload(name, "application/json", content));
        tab.page().waitForFunction("() => !document.querySelector('dialog').open");
        tab.settled();
    }
}
