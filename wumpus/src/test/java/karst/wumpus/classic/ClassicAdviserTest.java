package karst.wumpus.classic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.wumpus.Command;
import karst.wumpus.Drawn;
import karst.wumpus.Play;
import karst.wumpus.Sense;
import karst.wumpus.Status;
import karst.wumpus.engine.Adviser;
import karst.wumpus.engine.Hint;
import karst.wumpus.engine.HintProvider;
import karst.wumpus.engine.Journal;
import karst.wumpus.engine.State;
import karst.wumpus.games.Dealer;
import org.junit.jupiter.api.Test;

class ClassicAdviserTest {

    private static Hint hintAfter(State opening, Command... commands) {
        return new HintProvider().hint(Play.journal(opening, commands));
    }

    @Test
    void roomWithoutWarningsClearsItsExits() {
        assertThat(hintAfter(Drawn.classic(0, 1, 20, List.of(), List.of())).reason())
                .isEqualTo("Move to 2. Room 2 is safe: it is one tunnel from this room, which has no smell,"
                        + " draught or rustle.");
    }

    @Test
    void twoSmellsPinTheWumpusDown() {
        Hint hint = hintAfter(
                Drawn.classic(0, 1, 2, List.of(), List.of()), Command.move(5), Command.move(4), Command.move(3));

        assertThat(hint.isSure()).isTrue();
        assertThat(hint.reason())
                .startsWith("Shoot 2. The wumpus is in room 2: no other room fits the smell in room 1 and this room.");
    }

    @Test
    void sureShotIsNotDoubtedAndOthersAre() {
        State opening = Drawn.classic(4, 1, 5, List.of(), List.of());
        Adviser adviser = opening.rules().adviser(opening.percept());
        State unsure = Drawn.classic(0, 1, 5, List.of(), List.of());

        assertThat(adviser.doubt(Drawn.shot(5))).isEmpty();
        assertThat(adviser.doubt(Drawn.shot(1))).contains("You aimed at your own room.");
        assertThat(adviser.doubt(Drawn.shot(7))).contains("You knew of no tunnel from room 1 to room 7.");
        assertThat(unsure.rules().adviser(unsure.percept()).doubt(Drawn.shot(5)))
                .contains("The wumpus could have been elsewhere.");
    }

    @Test
    void hunterWhoIsShutInByAPitIsNotSentIntoIt() {
        Hint hint = hintAfter(Drawn.classic(4, 1, 20, List.of(5), List.of()));

        assertThat(hint.command()).isEqualTo(Drawn.shot(5));
        assertThat(hint.isSure()).isFalse();
        assertThat(hint.reason()).contains("room 5 has a pit");
    }

    @Test
    void batsThatAreCertainAreCalledSo() {
        assertThat(hintAfter(Drawn.classic(4, 1, 20, List.of(), List.of(5))).reason())
                .endsWith("room 5, which has bats.");
    }

    @Test
    void everyWitnessOfASafeRoomHasATunnelThereAndLacksItsWarnings() {
        Pattern claim = Pattern.compile("from (this room|room \\d+), which has no ([a-z, ]+?)(?=, and |[;.])");
        Map<String, Sense> warnings = Map.of("smell", Sense.SMELL, "draught", Sense.DRAUGHT, "rustle", Sense.BATS);
        int claims = 0;
        for (int seed = 0; seed < 300; seed++) {
            HintProvider hints = new HintProvider();
            for (Journal moment : Play.erratically(Dealer.classic().cave(seed % 6), seed)) {
                State state = moment.state();
                if (state.isOver()) {
                    continue;
                }
                Hint hint = hints.hint(moment);
                for (Matcher found = claim.matcher(hint.reason()); found.find(); claims++) {
                    String name = found.group(1);
                    int witness =
                            name.equals("this room") ? state.hunter().room() : Integer.parseInt(name.substring(5));
                    List<Sense> denied = Stream.of(found.group(2).split(", | or "))
                            .map(warnings::get)
                            .toList();

                    assertThat(state.hasVisited(witness)).as(hint.reason()).isTrue();
                    assertThat(state.cave().exits(witness)).as(hint.reason()).contains(hint.target());
                    assertThat(state.rules().sensesIn(witness, state))
                            .as(hint.reason())
                            .doesNotContainAnyElementsOf(denied);
                }
            }
        }
        assertThat(claims).isGreaterThan(500);
    }

    @Test
    void logicAgentWinsMostGames() {
        long won = IntStream.range(0, 1_000)
                .filter(seed -> Play.out(Dealer.classic().deal(seed), Dealer.logicAgent())
                                .status()
                        == Status.WON)
                .count();

        assertThat(won).isGreaterThan(750);
    }
}
