package karst.wumpus.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ReducedMotion;
import java.util.List;
import karst.wumpus.deal.Deal;
import karst.wumpus.deal.RuleBook;
import karst.wumpus.engine.Hint;
import karst.wumpus.engine.HintProvider;
import karst.wumpus.engine.Journal;
import karst.wumpus.engine.Option;
import karst.wumpus.engine.Settings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whole games, by touch and by keyboard. */
class PlayingIT extends BrowserTests {
    private static final String SMALLEST_BUTTON = """
            Math.min(...[...document.querySelectorAll('button')].filter(button => button.checkVisibility())
                .map(button => button.getBoundingClientRect()).flatMap(box => [box.width, box.height]))""";
    private static final String BUTTONS_OVERFLOW =
            "[...document.querySelectorAll('nav, nav *')].some(each => each.scrollWidth > each.clientWidth)";

    @Test
    void aHardPackIsWonByTouchWhileTheCaveHoldsStill() {
        Tab tab = open(phone(), "P1-D2-KAABFB");
        BoundingBox cave = tab.page().locator(".cave").boundingBox();
        Journal journal = Address.matchOf(tab.id()).journal();
        assertThat(((Number) tab.page().evaluate(SMALLEST_BUTTON)).doubleValue())
                .isGreaterThanOrEqualTo(44);

        while (!journal.state().isOver()) {
            Hint proved = new HintProvider().hint(journal);
            if (proved.isShot()) {
                assertThat(tab.hold(proved.target()).tap(proved.target()).text())
                        .contains("again to shoot");
            }
            if (journal.played().size() == 8) {
                tab.photograph("web-phone");
            }
            tab.tap(proved.target());
            journal = journal.play(proved.command());
            assertThat(tab.page().locator(".cave").boundingBox())
                    .usingRecursiveComparison()
                    .isEqualTo(cave);
        }

        assertThat(tab.text()).contains("You slew the pack", "no guess", "no hint", "hard ★★★");
        tab.photograph("web-won");
        assertThat(tab.tap("Go on").text()).contains("1 played, 1 won, 1 with all stars");
        tab.photograph("web-statistics");
    }

    @Test
    void aNewcomerIsPlayingWithOneTapAndIsOfferedTheLessons() {
        Tab tab = open(phone(), "");
        assertThat(tab.text()).contains("standard, 8x6 rooms", "five short lessons");
        assertThat(((Number) tab.page().evaluate(SMALLEST_BUTTON)).doubleValue())
                .isGreaterThanOrEqualTo(44);
        tab.photograph("web-first");

        tab.page().locator("[aria-label*='in reach']").first().tap();
        assertThat(tab.settled().text()).contains("1 move");
        tab.tap("Lessons").tap(4).tap(5).tap(6).tap(2).tap("Bow").tap(3);
        assertThat(tab.text()).contains("Choose room 0,3 again to shoot.");

        assertThat(tab.tap(3).text()).contains("You slew the wumpus", "no guess");
        assertThat(tab.tap("Go on").id()).isEqualTo("lesson-2");
    }

    @ParameterizedTest
    @CsvSource({
        "S1-P2B1D2-XDD, You slew the wumpus",
        "P1-KAABFB, You slew the pack",
        "D1-1ZA0, Level 1 cleared",
        "C1-1XNA, You slew the wumpus",
        "C1-C5-1P83K, Share",
        "T1-28V, Share"
    })
    void hintsEndEveryKindOfGameByKeyboardAndByTouch(String id, String ending) {
        Tab byKeys = open(desktop(), id);
        Tab byTouch = open(id.startsWith("P") ? touching(740, 360) : phone(), id);
        for (int move = 0; byKeys.button("Bow").count() > 0; move++) {
            if (byKeys.button("Follow").count() == 0) {
                byKeys.press("h", "h", "h");
            }
            if (move == 3) {
                byKeys.photograph("web-desktop-" + id);
            }
            byKeys.press("Enter");
        }

        assertThat(List.of(byKeys.text(), byTouch.followHints().text())).allMatch(text -> text.contains(ending));
        byTouch.photograph("web-phone-" + id);
    }

    @Test
    void theMenuCostsNoHintAndLeadsDownNoLevelAndNewsIsNeverOutOfSight() {
        Tab tab = open(touching(640, 360), "D1-1ZA0");
        assertThat(tab.text()).contains("Tap Bow").doesNotContain("Click Bow");
        assertThat(tab.page().evaluate(BUTTONS_OVERFLOW)).isEqualTo(false);

        assertThat(tab.page().locator(".words").evaluate("words => (words.scrollTop = 30, words.scrollTop)"))
                .isEqualTo(30);
        assertThat(tab.tap("Bow").page().locator(".words").evaluate("words => words.scrollTop"))
                .isEqualTo(0);

        assertThat(tab.tap("Bow", "Hint", "Menu", "Close").text()).contains("Look at", "More");
        assertThat(tab.followHints().tap("Menu", "Close").text())
                .contains("Level 1 cleared", "A shaft leads further down.");
    }

    @Test
    void inACrowdOfNumberedRoomsEachTakesItsOwnTapsAndTheExitsAreTold() {
        Settings crowd = new Settings(RuleBook.named("classic").orElseThrow())
                .with(Option.CAVE, Option.RANDOM_CAVE)
                .with(Option.ROOMS, 250)
                .with(Option.TUNNELS, 25);
        Tab tab = open(phone(), new Deal(crowd, 5).id());

        assertThat(tab.page().innerText(".words")).contains("Tunnels lead to 1, 4, 5, ");
        assertThat(tab.page().locator(".exit").count()).isEqualTo(25);
        assertThat(tab.room(4).boundingBox().x + tab.room(4).boundingBox().width)
                .isLessThan(tab.room(5).boundingBox().x + 1);
    }

    @Test
    void aKeyboardAndAScreenReaderFindEachRoomByItsName() {
        Tab tab = open(desktop(), "lesson-3");
        tab.page().locator(".cave [tabindex='0']").focus();

        tab.press("ArrowDown");
        assertThat(tab.page().locator(":focus").getAttribute("aria-label"))
                .isEqualTo("Room 1,0: shows 1, doors north, east and south.");
        assertThat(tab.page().locator(".spoken").getAttribute("aria-label")).startsWith("Room 1,2: closed, in reach");
        tab.press("ArrowRight", "ArrowRight", " ", "Enter");

        assertThat(tab.page().getByRole(AriaRole.STATUS).textContent()).contains("A hit!", "2 wumpuses are left");
        assertThat(tab.press("?").text())
                .contains("How to hunt", "right-click")
                .doesNotContain("rustle", "Tap a room", "quit");
        tab.photograph("web-help");
        assertThat(tab.press("Escape").text()).doesNotContain("How to hunt");
    }

    @Test
    void aMoveSoundsAndGlidesUnlessThePlayerWantsNeither() {
        BrowserContext device = desktop();
        device.addInitScript("window.sounds = 0; AudioBufferSourceNode.prototype.start = () => sounds++;"
                + " window.glides = 0; Element.prototype.animate = () => glides++;");
        Tab tab = open(device, "lesson-1").press("s");
        assertThat(tab.page().evaluate("[sounds, glides]")).isEqualTo(List.of(1, 1));

        tab.page().emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.REDUCE));
        tab.press("v", "d");

        assertThat(tab.page().evaluate("[sounds, glides]")).isEqualTo(List.of(1, 1));
        assertThat(tab.text()).contains("2 moves");
    }
}
