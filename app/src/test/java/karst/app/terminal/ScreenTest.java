package karst.app.terminal;

import static karst.app.terminal.Games.PLAIN;
import static karst.app.terminal.Games.dealt;
import static karst.app.terminal.Games.press;
import static karst.app.terminal.Games.settings;
import static karst.app.terminal.Games.text;
import static karst.app.terminal.Games.words;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import karst.app.game.Input;
import karst.app.game.Legend;
import karst.app.game.Narrator;
import karst.app.game.Session;
import karst.app.game.Sitting;
import karst.wumpus.cave.TunnelCave;
import karst.wumpus.engine.Option;
import karst.wumpus.engine.Settings;
import karst.wumpus.engine.State;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.jline.utils.AttributedString;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScreenTest {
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
        Sitting sitting = dealt(ALL.get(settings), seed);
        Screen screen = new Screen();
        for (char key : (keys + "h").toCharArray()) {
            Session session = press(sitting, String.valueOf(key));

            List<AttributedString> lines = screen.show(session, new Display(columns, rows, Ink.Palette.RICH, unicode));

            assertThat(lines).hasSize(rows).allMatch(line -> line.columnLength() <= columns);
            String all = String.join("", lines);
            assertThat(unicode || all.chars().allMatch(letter -> letter <= '~')).isTrue();
            boolean followsHunter =
                    session.mode() != Session.Mode.HELP && session.hands().pointer() < 0;
            if (columns >= 30 && rows >= 10 && followsHunter) {
                assertThat(all).contains("@");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 3, 4})
    void everyHintAndReviewFitsAnOrdinaryTerminalWhole(int settings) {
        for (long seed = 0; seed < 8; seed++) {
            Sitting sitting = dealt(ALL.get(settings), seed);
            while (!sitting.session().isDecided()) {
                for (String key : List.of("h", "\r")) {
                    Session session = press(sitting, key);
                    String shown = words(text(session));
                    assertThat(shown)
                            .contains(
                                    Narrator.headline(session), session.match().id(), Narrator.tally(session));
                    session.hint().ifPresent(hint -> assertThat(shown).contains(hint.reason()));
                }
            }
        }
    }

    @Test
    void defaultCaveStaysWholeAndInPlaceFromKeyToKey() {
        Sitting sitting = dealt(HAZARDS, 5);
        Screen screen = new Screen();
        for (char key : ("m\rp\r  " + Games.followHints(dealt(HAZARDS, 5))).toCharArray()) {
            List<String> lines = text(screen, press(sitting, String.valueOf(key)), PLAIN)
                    .lines()
                    .toList();

            assertThat(lines.get(2)).matches(" {12}0( {7}\\d){7}");
            assertThat(lines.get(14)).startsWith("      5 ");
        }
    }

    @Test
    void hintTooLongForASmallTerminalComesInPages() {
        Session session = press(dealt(HAZARDS, 5), "h\rh\rh\rh\rh");
        Display small = new Display(30, 10, Ink.Palette.NONE, true);
        Screen screen = new Screen();
        List<String> read = new ArrayList<>();

        assertThat(text(screen, session, small)).contains("Tab more 1/");
        do {
            read.addAll(text(screen, session, small).lines().toList().subList(5, 9));
            screen.turnPage();
        } while (!text(screen, session, small).contains("Tab more 1/"));

        assertThat(words(String.join(" ", read)))
                .contains(session.hint().orElseThrow().reason());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 2, 3, 4})
    void helpFitsAnOrdinaryTerminal(int settings) {
        Session session = press(dealt(ALL.get(settings), 1), "?");
        State state = session.shown();

        String shown = words(text(session));

        assertThat(shown)
                .contains(state.rules().story(state.level()))
                .contains("@ you", "Esc back")
                .doesNotContain("Tab");
        Legend.of(state.rules()).forEach(key -> assertThat(shown).contains(key.name() + " " + key.effect()));
    }

    @Test
    void rulesAreToldUntilTheFirstMove() {
        Sitting sitting = dealt(HAZARDS, 5);

        assertThat(words(text(sitting.session())))
                .contains(Narrator.novelties(sitting.session().shown()));
        assertThat(text(press(sitting, "h\r"))).doesNotContain("A wumpus sleeps");
    }

    @Test
    void descentShowsTheLevelWonAndThenWhatIsNew() {
        Sitting sitting = dealt(settings("descent"), 1);
        while (sitting.session().match().state().depth() < 3) {
            press(sitting, sitting.session().mode() == Session.Mode.CLEARED ? "\r" : "h\r");
        }

        assertThat(text(sitting.session())).contains("level 3 of 10", "Level 3 cleared", "x_x", "Enter go down");
        assertThat(words(text(press(sitting, "\r"))))
                .contains("level 4 of 10", "New A draught means a pit")
                .doesNotContain("x_x", "A wumpus sleeps");
    }

    @Test
    void offerShowsTheUnfinishedGame() {
        Session left = press(dealt(HAZARDS, 5), "h\rh\r");
        Sitting sitting = dealt(HAZARDS, 6);

        sitting.offer(left.match());

        assertThat(text(sitting.session()))
                .contains(left.match().id(), "@", "after 2 moves. Resume it?", "Enter resume");
    }

    @Test
    void pauseAndNoticesAreTold() {
        Sitting sitting = dealt(HAZARDS, 5);

        assertThat(text(sitting.apply(new Input.Notice("The disk is full.")))).contains("The disk is full.");
        assertThat(text(press(sitting, "p"))).contains("Paused", "P go on").doesNotContain("walk");
    }

    @Test
    void farewellNamesTheFileThatAnIdNeeds() {
        Session session = dealt(ALL.get(6), 1).session();

        assertThat(String.join("\n", Farewell.of(session, false)))
                .contains("karst play --id " + session.match().id(), "--cave FILE")
                .doesNotContain("--resume");
    }
}
