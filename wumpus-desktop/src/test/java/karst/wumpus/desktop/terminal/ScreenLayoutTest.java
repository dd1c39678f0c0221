package karst.wumpus.desktop.terminal;

import static karst.wumpus.desktop.terminal.Games.PLAIN;
import static karst.wumpus.desktop.terminal.Games.dealt;
import static karst.wumpus.desktop.terminal.Games.press;
import static karst.wumpus.desktop.terminal.Games.settings;
import static karst.wumpus.desktop.terminal.Games.text;
import static karst.wumpus.desktop.terminal.Games.words;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import karst.console.screen.TerminalCapabilities;
import karst.console.screen.TerminalCapabilities.Palette;
import karst.wumpus.Difficulty;
import karst.wumpus.cave.TunnelCave;
import karst.wumpus.engine.Option;
import karst.wumpus.engine.Settings;
import karst.wumpus.engine.State;
import karst.wumpus.ui.controller.GameController;
import karst.wumpus.ui.controller.Input;
import karst.wumpus.ui.progress.Daily;
import karst.wumpus.ui.save.Match;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.wording.KeyHelp;
import karst.wumpus.ui.wording.Narrator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.jline.utils.AttributedString;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScreenLayoutTest {
    private static final Settings HAZARDS =
            settings("standard").with(Option.PITS, 2).with(Option.BATS, 1);
    private static final TunnelCave NAMED = new TunnelCave(
            Map.of(1, List.of(2, 9_999), 2, List.of(2, 3), 3, List.of(1), 9_999, List.of(1, 2, 3)),
            Map.of(1, "大広間".repeat(13), 2, "Salle à manger", 3, "x".repeat(40)));
    private static final List<Settings> ALL = List.of(
            HAZARDS,
            settings("standard").with(Option.WIDTH, 15).with(Option.HEIGHT, 12),
            settings("descent"),
            settings("textbook").with(Option.WIDTH, 6),
            settings("classic"),
            settings("classic").with(Option.CAVE, 4),
            settings("classic").with(Option.PITS, 0).with(Option.BATS, 1).in(NAMED),
            settings("classic")
                    .with(Option.CAVE, Option.RANDOM_CAVE)
                    .with(Option.ROOMS, 250)
                    .with(Option.TUNNELS, 25));

    @Property(tries = 250, seed = "1")
    void fitsAnyTerminalAndKeepsTheHunterInSight(
            @ForAll @IntRange(max = 7) int settings,
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 130) int columns,
            @ForAll @IntRange(min = 1, max = 45) int rows,
            @ForAll boolean unicode,
            @ForAll @StringLength(max = 30) @Chars({'w', 'a', 's', 'd', ' ', '\r', 'h', 'm', 'u', '1', '2', '?', 'p'})
                    String keys) {
        GameController controller = dealt(ALL.get(settings), seed);
        ScreenLayout screen = new ScreenLayout();
        for (char key : (keys + "h").toCharArray()) {
            GameViewState view = press(controller, String.valueOf(key));

            List<AttributedString> lines =
                    screen.show(view, new TerminalCapabilities(columns, rows, Palette.RICH, unicode));

            assertThat(lines).hasSize(rows).allMatch(line -> line.columnLength() <= columns);
            String all = String.join("", lines);
            assertThat(unicode || all.chars().allMatch(letter -> letter <= '~')).isTrue();
            boolean followsHunter =
                    view.mode() != GameViewState.Mode.HELP && view.pending().pointer() < 0;
            if (columns >= 30 && rows >= 10 && followsHunter) {
                assertThat(all).contains("@");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 3, 4})
    void everyHintAndReviewFitsAnOrdinaryTerminalWhole(int settings) {
        for (long seed = 0; seed < 8; seed++) {
            GameController controller = dealt(ALL.get(settings), seed);
            while (!controller.view().isDecided()) {
                for (String key : List.of("h", "\r")) {
                    GameViewState view = press(controller, key);
                    String shown = words(text(view));
                    assertThat(shown)
                            .contains(Narrator.headline(view), view.match().id(), Narrator.scoreLine(view));
                    view.hint().ifPresent(hint -> assertThat(shown).contains(hint.reason()));
                }
            }
        }
    }

    @Test
    void defaultCaveStaysWholeAndInPlaceFromKeyToKey() {
        GameController controller = dealt(HAZARDS, 5);
        ScreenLayout screen = new ScreenLayout();
        for (char key : ("m\rp\r  " + Games.followHints(dealt(HAZARDS, 5))).toCharArray()) {
            List<String> lines = text(screen, press(controller, String.valueOf(key)), PLAIN)
                    .lines()
                    .toList();

            assertThat(lines.get(2)).matches(" {12}0( {7}\\d){7}");
            assertThat(lines.get(14)).startsWith("      5 ");
        }
    }

    @Test
    void theHelpOfAPackTakesOnePage() {
        assertThat(text(press(dealt(settings("pack"), 1), "?"))).doesNotContain("Tab more");
    }

    @Test
    void theLineToShareIsLeftInTheTerminalsOwnCharacters() {
        GameController controller = dealt(settings("pack"), 20_261_231);
        Games.followHints(controller);

        assertThat(ExitSummary.of(controller.view(), false, true)).contains("Wumpus daily 1: normal ★★☆");
        assertThat(ExitSummary.of(controller.view(), false, false)).contains("Wumpus daily 1: normal **-");
    }

    @Test
    void hintTooLongForASmallTerminalComesInPages() {
        GameViewState view = press(dealt(HAZARDS, 5), "hhh\r".repeat(4) + "hhh");
        TerminalCapabilities small = new TerminalCapabilities(30, 10, Palette.NONE, true);
        ScreenLayout screen = new ScreenLayout();
        List<String> read = new ArrayList<>();

        assertThat(text(screen, view, small)).contains("Tab more 1/");
        do {
            read.addAll(text(screen, view, small).lines().toList().subList(5, 9));
            screen.turnPage();
        } while (!text(screen, view, small).contains("Tab more 1/"));

        assertThat(words(String.join(" ", read)))
                .contains(view.hint().orElseThrow().reason());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 2, 3, 4})
    void helpTakesTwoPagesOfAnOrdinaryTerminalAtMost(int settings) {
        GameViewState view = press(dealt(ALL.get(settings), 1), "?");
        State state = view.shown();

        ScreenLayout screen = new ScreenLayout();
        String first = text(screen, view, PLAIN);
        screen.turnPage();
        String shown = words(first + " " + text(screen, view, PLAIN));

        assertThat(shown)
                .contains(state.rules().story(state.level()))
                .contains(state.rules().placement(state.level()), "@ you", "Esc back")
                .doesNotContain("/3");
        assertThat(shown.contains("rustle of bats"))
                .isEqualTo(!state.level().bats().isEmpty());
        KeyHelp.of(state.rules()).forEach(key -> assertThat(shown).contains(key.name() + " " + key.effect()));
    }

    @Test
    void rulesAreToldUntilTheFirstMove() {
        GameController controller = dealt(HAZARDS, 5);

        assertThat(words(text(controller.view()))).contains(Narrator.novelties(controller.view()));
        assertThat(text(press(controller, "hhh\r"))).doesNotContain("A wumpus sleeps");
    }

    @Test
    void descentShowsTheLevelWonAndThenWhatIsNew() {
        GameController controller = dealt(settings("descent"), 1);
        while (controller.view().match().state().depth() < 3) {
            press(controller, controller.view().mode() == GameViewState.Mode.CLEARED ? "\r" : "hhh\r");
        }

        assertThat(text(controller.view())).contains("level 3 of 10", "Level 3 cleared", "x_x", "Enter go down");
        assertThat(words(text(press(controller, "\r"))))
                .contains("level 4 of 10", "New A draught means a pit")
                .doesNotContain("x_x", "A wumpus sleeps");
    }

    @Test
    void offerShowsTheUnfinishedGame() {
        GameViewState left = press(dealt(HAZARDS, 5), "hhh\rhhh\r");
        GameController controller = dealt(HAZARDS, 6);

        controller.offer(left.match());

        assertThat(text(controller.view()))
                .contains(left.match().id(), "@", "after 2 moves. Resume it?", "Enter resume");
    }

    @Test
    void aHardPackIsSeenWholeInAnOrdinaryTerminalAndWonByKeys() {
        GameController controller = new GameController(Match.of(new Daily(Daily.FIRST_DAY, Difficulty.HARD).deal()));

        assertThat(text(controller.view()))
                .contains("daily 1, pack, hard", "12 left", "\n0 │", "\n8 │")
                .doesNotContain("▼");
        assertThat(text(press(controller, "hhh"))).contains("Hint").containsPattern("#.{3}#|».{3}«");
        Games.followHints(controller);
        assertThat(words(text(controller.view()))).contains("You slew the pack", "2 of 3 stars");
        assertThat(text(press(controller, "i"))).contains("To share: Wumpus daily 1: hard ★★☆");
    }

    @Test
    void pauseAndNoticesAreTold() {
        GameController controller = dealt(HAZARDS, 5);

        assertThat(text(controller.apply(new Input.Notice("The disk is full."))))
                .contains("The disk is full.");
        assertThat(text(press(controller, "p"))).contains("Paused", "P go on").doesNotContain("walk");
    }

    @Test
    void farewellNamesTheFileThatAnIdNeeds() {
        GameViewState view = dealt(ALL.get(6), 1).view();

        assertThat(String.join("\n", ExitSummary.of(view, false, true)))
                .contains("karst play --id " + view.match().id(), "--cave FILE")
                .doesNotContain("--resume");
    }
}
