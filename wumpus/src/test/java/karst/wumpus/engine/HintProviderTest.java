package karst.wumpus.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import karst.generate.Dice;
import karst.wumpus.Command;
import karst.wumpus.Direction;
import karst.wumpus.Drawn;
import karst.wumpus.Play;
import karst.wumpus.Sense;
import karst.wumpus.Status;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.RoomSet;
import karst.wumpus.deal.RuleBook;
import karst.wumpus.games.Dealer;
import org.junit.jupiter.api.Test;

/** What must hold of advice under all rules, in whatever position erratic play leads to. */
class HintProviderTest {
    private static final int GAMES = 60;
    private static final Pattern NAME = Pattern.compile("(?i)this room|room \\d+(,\\d+)?");

    /** Runs a check on each moment at which a game goes on, with one coach for each game. */
    private static void atEveryMoment(int games, BiConsumer<Journal, HintProvider> check) {
        for (Dealer dealer : Play.everyKind()) {
            for (int seed = 0; seed < games; seed++) {
                HintProvider hints = new HintProvider();
                for (Journal moment : Play.erratically(dealer, seed)) {
                    try {
                        if (!moment.state().isOver()) {
                            check.accept(moment, hints);
                        }
                    } catch (AssertionError | RuntimeException failure) {
                        throw new AssertionError(
                                dealer.idOf(seed) + " after " + moment.played().since(0), failure);
                    }
                }
            }
        }
    }

    private static Adviser adviserOf(Journal journal) {
        State state = journal.opening();
        Adviser adviser = state.rules().adviser(state.percept());
        for (Command command : journal.played().since(0)) {
            int depth = state.depth();
            state = state.play(command);
            if (state.depth() == depth) {
                adviser.observe(command, state.percept());
            } else {
                adviser = state.rules().adviser(state.percept());
            }
        }
        return adviser;
    }

    @Test
    void hintIsNeverRefusedAndASureOneNeverHarms() {
        atEveryMoment(GAMES, (journal, hints) -> {
            Hint hint = hints.hint(journal);
            State next = journal.state().play(hint.command());

            assertThat(next.error()).isEmpty();
            if (hint.isSure()) {
                assertThat(next.status()).isNotEqualTo(Status.LOST);
                assertThat(next.events())
                        .noneMatch(event -> event instanceof Event.Carried
                                || event instanceof Event.NoEffect
                                || event == Event.Plain.BUMPED_WUMPUS
                                || event == Event.Plain.BUMPED_WALL
                                || (event == Event.Plain.MISSED && next.rules().controls() != Rules.Controls.TURNS));
            }
        });
    }

    @Test
    void roomsThatAHintLightsUpAreThoseThatItNames() {
        atEveryMoment(GAMES / 3, (journal, hints) -> {
            Hint hint = hints.hint(journal);
            Cave cave = journal.state().cave();
            String here = cave.nameOf(journal.state().hunter().room());

            Set<String> named = NAME.matcher(hint.reason())
                    .results()
                    .map(name -> name.group().toLowerCase(Locale.ROOT).replace("this room", here))
                    .filter(name -> !name.equals(cave.nameOf(hint.target())))
                    .collect(Collectors.toSet());

            assertThat(hint.proof()).map(cave::nameOf).containsExactlyInAnyOrderElementsOf(named);
            assertThat(hint.reason()).matches("[A-Z].*\\.").doesNotContain("  ", " .", " ,", "-1", "null");
        });
    }

    @Test
    void anyCommandCanBeDoubtedAndOneThatIsNotNeverKills() {
        Dice dice = new Dice(1);
        atEveryMoment(GAMES / 3, (journal, hints) -> {
            Adviser adviser = adviserOf(journal);
            Hint hint = adviser.hint();

            assertThat(adviser.doubt(Command.QUIT)).isEmpty();
            assertThat(hint.isSure() && adviser.doubt(hint.command()).isPresent())
                    .isFalse();
            for (int tries = 0; tries < 10; tries++) {
                Command command = Play.anything(dice);
                if (adviser.doubt(command).isEmpty()) {
                    assertThat(journal.state().play(command).status())
                            .as("%s", command)
                            .isNotEqualTo(Status.LOST);
                }
            }
        });
    }

    @Test
    void everyLossIsReviewedAsBadLuckOrAsAMistake() {
        Set<Event> deaths = new HashSet<>();
        for (Dealer dealer : Play.everyKind()) {
            for (int seed = 0; seed < GAMES; seed++) {
                List<Journal> moments = Play.erratically(dealer, seed);
                Journal end = moments.get(moments.size() - 1);
                HintProvider hints = new HintProvider();
                hints.wayTo(end, end.state().level().start());
                if (end.state().status() == Status.LOST) {
                    Hint before = new HintProvider().hint(end.undo());

                    Hint review = hints.review(end);

                    assertThat(review.reason())
                            .as(dealer.idOf(seed))
                            .endsWith(before.reason())
                            .matches(
                                    before.command().equals(end.played().latest())
                                            ? "Bad luck\\. .*"
                                            : ".+\\. (What you missed|A hint)( in room \\S+)?[: ].*");
                    deaths.add(end.state().first(Event.Death.class).orElseThrow());
                }
            }
        }
        assertThat(deaths).containsExactlyInAnyOrder(Event.Death.values());
    }

    /** Under the classic rules a woken wumpus may be in a visited room, so a walk stops where it is smelled. */
    @Test
    void wayToARoomLeadsThereThroughVisitedRoomsUnharmed() {
        Dice dice = new Dice(2);
        atEveryMoment(GAMES / 3, (journal, hints) -> {
            State state = journal.state();
            int goal = dice.nextInt(state.cave().places() + 2) - 1;
            List<Command> way = hints.wayTo(journal, goal);
            if (way.isEmpty()) {
                assertThat(state.hasVisited(goal)
                                && goal != state.hunter().room()
                                && state.rules().controls() == Rules.Controls.TURNS)
                        .isFalse();
                return;
            }
            for (Command step : way.subList(0, way.size() - 1)) {
                state = Play.all(state, step);
                assertThat(journal.state().hasVisited(state.hunter().room())).isTrue();
                assertThat(state.events())
                        .allMatch(event -> event == Event.Plain.TURNED || event instanceof Event.Walked);
                if (state.rules().controls() == Rules.Controls.NUMBERS
                        && state.percept().senses().contains(Sense.SMELL)) {
                    return;
                }
            }
            assertThat(Play.all(state, way.get(way.size() - 1))
                            .first(Event.Walked.class)
                            .map(Event.Walked::to))
                    .contains(goal);
        });
    }

    @Test
    void coachThatFollowsAGameAnswersAsAFreshOne() {
        Dice dice = new Dice(3);
        atEveryMoment(GAMES / 6, (journal, hints) -> {
            Journal asked = dice.nextInt(5) == 0 ? journal.undo() : journal;
            int start = asked.state().level().start();

            assertThat(hints.hint(asked)).isEqualTo(new HintProvider().hint(asked));
            assertThat(hints.wayTo(asked, start)).isEqualTo(new HintProvider().wayTo(asked, start));
        });
    }

    @Test
    void coachTellsAnotherBranchAndAnotherGameFromTheOneItKnows() {
        Journal opening = new Journal(Drawn.standard("o-o-H-o-o-o-W"));
        HintProvider hints = new HintProvider();
        for (Journal journal : List.of(
                opening.play(Command.move(Direction.EAST)),
                opening.play(Command.move(Direction.WEST)),
                opening,
                new Journal(Drawn.standard("W-o-o-H")))) {
            assertThat(hints.hint(journal)).isEqualTo(new HintProvider().hint(journal));
        }
    }

    @Test
    void hintDoesNotDependOnWhatIsHidden() {
        Dice dice = new Dice(4);
        Set<String> rulesCompared = new HashSet<>();
        atEveryMoment(GAMES / 6, (journal, hints) -> {
            Journal real = new Journal(journal.opening());
            Journal twin = new Journal(withOtherSecrets(journal.opening(), dice));
            boolean looksAlike = looksAlike(real, twin);
            for (Command command : journal.played().since(0)) {
                real = real.play(command);
                twin = twin.play(command);
                looksAlike &= looksAlike(real, twin);
            }
            if (looksAlike) {
                assertThat(new HintProvider().hint(twin)).isEqualTo(hints.hint(journal));
                rulesCompared.add(journal.state().rules().name());
            }
        });
        assertThat(rulesCompared).hasSameSizeAs(RuleBook.ALL);
    }

    private static boolean looksAlike(Journal one, Journal other) {
        return one.state().percept().equals(other.state().percept());
    }

    /** Moves the wumpus, and digs one more pit. */
    private static State withOtherSecrets(State opening, Dice dice) {
        Level level = opening.level();
        if (!level.pack().isEmpty()) {
            int last = level.cave().places() - 1;
            RoomSet moved =
                    RoomSet.of(level.pack().stream().map(room -> room == level.lair() ? dice.nextInt(last) : room));
            return State.opening(opening.rules(), List.of(Level.ofPack(level.grid(), level.start(), moved)), 1);
        }
        List<Integer> free = level.cave()
                .rooms()
                .filter(room -> room != level.start() && !level.bats().contains(room))
                .boxed()
                .toList();
        List<Level> levels = new ArrayList<>(opening.levels());
        levels.set(
                0,
                new Level(
                        level.cave(),
                        level.start(),
                        dice.pick(free),
                        level.pits().with(dice.pick(free)),
                        level.bats(),
                        level.gold(),
                        level.arrows()));
        return State.opening(opening.rules(), levels, opening.chance());
    }
}
