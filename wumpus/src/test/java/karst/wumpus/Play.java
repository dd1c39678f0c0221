package karst.wumpus;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import karst.generate.Dice;
import karst.wumpus.cave.Lattice;
import karst.wumpus.deal.RandomAgent;
import karst.wumpus.deal.RuleBook;
import karst.wumpus.engine.HintProvider;
import karst.wumpus.engine.Journal;
import karst.wumpus.engine.State;
import karst.wumpus.games.Dealer;

/** Plays games for the tests. */
public final class Play {
    private static final int MOST_MOVES = 20_000;

    private Play() {}

    /** Plays commands that must all be accepted. */
    public static State all(State state, Command... commands) {
        return journal(state, commands).state();
    }

    /** Plays commands that must all be accepted, and keeps them. */
    public static Journal journal(State opening, Command... commands) {
        Journal journal = new Journal(opening);
        for (Command command : commands) {
            journal = journal.play(command);
            assertThat(journal.state().error()).as("refusal of %s", command).isEmpty();
        }
        return journal;
    }

    /** Lets an agent play to the end, which it must reach without being refused. */
    public static Game out(Game opening, Agent agent) {
        Game game = opening;
        for (int moves = 0; game.status() == Status.PLAYING; moves++) {
            Percept percept = game.percept();
            if (percept.error().isPresent() || moves == MOST_MOVES) {
                throw new AssertionError(percept.error().orElse("the game never ends") + ": " + percept);
            }
            game = game.play(agent.act(percept));
        }
        return game;
    }

    /** Returns dealers for all rules, among them every classic cave and caves that are crowded or narrow. */
    public static List<Dealer> everyKind() {
        List<Dealer> dealers = new ArrayList<>(List.of(
                Dealer.standard().difficulty(Difficulty.HARD),
                Dealer.standard().size(5, 4).pits(1).bats(4),
                Dealer.standard().size(1, 7).bats(1),
                Dealer.classic().pits(0).bats(9).arrows(20),
                Dealer.classic().pits(7).bats(0).arrows(1),
                Dealer.classic().randomCave(10, 2),
                Dealer.classic().randomCave(30, 6),
                Dealer.textbook().size(1, 5),
                Dealer.textbook().size(6, 5)));
        IntStream.range(0, 6).mapToObj(Dealer.classic()::cave).forEach(dealers::add);
        RuleBook.names().stream().map(Dealer::of).forEach(dealers::add);
        return dealers;
    }

    /** Returns a command of any rules, which these may well refuse. */
    public static Command anything(Dice dice) {
        return switch (dice.nextInt(5)) {
            case 0 -> Command.move(dice.pick(Lattice.WAYS));
            case 1 -> Command.shoot(dice.pick(Lattice.WAYS));
            case 2 -> Command.move(dice.nextInt(24) - 1);
            case 3 ->
                Command.shoot(IntStream.range(0, dice.nextInt(7))
                        .mapToObj(any -> dice.nextInt(22))
                        .toList());
            default -> dice.pick(List.of(Command.FORWARD, Command.LEFT, Command.GRAB, Command.SHOOT, Command.CLIMB));
        };
    }

    /** Returns each moment of a game in which hints, random steps and nonsense take turns. */
    public static List<Journal> erratically(Dealer dealer, long seed) {
        Dice dice = new Dice(~seed);
        Agent wanderer = new RandomAgent(seed);
        HintProvider hints = new HintProvider();
        int heed = dice.nextInt(10);
        Journal journal = new Journal((State) dealer.deal(seed));
        List<Journal> moments = new ArrayList<>(List.of(journal));
        while (!journal.state().isOver() && moments.size() < 80) {
            if (dice.nextInt(10) < heed) {
                journal = journal.play(hints.hint(journal).command());
            } else {
                journal = journal.play(
                        dice.nextInt(4) == 0
                                ? anything(dice)
                                : wanderer.act(journal.state().percept()));
            }
            moments.add(journal);
        }
        return moments;
    }
}
