package karst.wumpus.standard;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import karst.wumpus.Command;
import karst.wumpus.Direction;
import karst.wumpus.Percept;
import karst.wumpus.Sense;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.GridCave;
import karst.wumpus.engine.Adviser;
import karst.wumpus.engine.Event;
import karst.wumpus.engine.Level;
import karst.wumpus.engine.Rules;
import karst.wumpus.engine.State;
import karst.wumpus.engine.Turn;

/**
 * The base class of the rules for caves with doors. It plays a game, and a subclass deals it.
 *
 * <p>A room at most two doors from the wumpus smells. Entering its room loses. The hunter has one arrow, which flies
 * through one door: a hit wins, and a miss brings the wumpus and loses.
 */
abstract class DoorRules implements Rules {
    static final int REACH_OF_SMELL = 2;

    @Override
    public final Controls controls() {
        return Controls.DOORS;
    }

    @Override
    public List<String> story(Level level) {
        List<String> story = new ArrayList<>(List.of(
                "A wumpus sleeps somewhere in this cave. Walk in on it and it eats you.",
                "Every room one or two doors from it smells."));
        if (!level.pits().isEmpty()) {
            story.add("A draught means a pit one door away. Falling in is the end.");
        }
        if (!level.bats().isEmpty()) {
            story.add("A rustle means bats one door away. They drop you in any empty room.");
        }
        story.add("Your one arrow flies through one door. Miss, and the wumpus comes for you.");
        story.add("You never have to guess: every cave can be won by thought.");
        return story;
    }

    @Override
    public final String placement(Level level) {
        boolean hasHazards = !level.pits().isEmpty() || !level.bats().isEmpty();
        return "You start more than two doors from the wumpus, which stays where it is."
                + (hasHazards ? " No room has more than one danger." : "");
    }

    @Override
    public final String usage() {
        return "type move or shoot and a direction, such as move north";
    }

    @Override
    public Optional<String> flawIn(Level level) {
        if (level.arrows() > 1) {
            return Optional.of("has more than one arrow");
        }
        if (level.gold() != Cave.NOWHERE) {
            return Optional.of("has gold");
        }
        return level.hasSharedRoom() ? Optional.of("has two hazards in one room") : Optional.empty();
    }

    @Override
    public final void play(Command command, Turn turn) {
        if (command.way().isEmpty()) {
            turn.refuse(command);
            return;
        }
        Direction way = command.way().get();
        GridCave cave = turn.level().grid();
        if (!cave.hasDoor(turn.hunter().room(), way)) {
            turn.refuse("there is no door to the " + way);
            return;
        }
        turn.charge(1);
        turn.face(way);
        int behind = cave.lattice().behind(turn.hunter().room(), way);
        if (command.verb() == Command.Verb.MOVE) {
            walk(behind, turn);
        } else {
            shoot(behind, turn);
        }
    }

    private static void walk(int room, Turn turn) {
        Level level = turn.level();
        turn.walkTo(room);
        if (room == level.lair()) {
            turn.lose(Event.Death.WALKED_INTO_WUMPUS);
        } else if (level.pits().contains(room)) {
            turn.lose(Event.Death.FELL_INTO_PIT);
        } else if (level.bats().contains(room)) {
            turn.carryTo(level.anyEmptyRoom(turn.dice()));
        }
    }

    private static void shoot(int room, Turn turn) {
        turn.shootThrough(List.of(room));
        if (room == turn.level().lair()) {
            turn.slayWumpus();
            turn.win();
        } else {
            turn.tell(new Event.WumpusCame(turn.level().trailTo(turn.hunter().room())));
            turn.wakeWumpusTo(turn.hunter().room());
            turn.lose(Event.Death.WOKE_WUMPUS);
        }
    }

    @Override
    public final List<Sense> sensesIn(int room, State state) {
        Level level = state.level();
        List<Sense> senses = new ArrayList<>();
        if (level.doorsFromLair(room) <= REACH_OF_SMELL) {
            senses.add(Sense.SMELL);
        }
        if (level.countBeside(room, level.pits()) > 0) {
            senses.add(Sense.DRAUGHT);
        }
        if (level.countBeside(room, level.bats()) > 0) {
            senses.add(Sense.BATS);
        }
        return senses;
    }

    @Override
    public final Adviser adviser(Percept first) {
        return new DoorAdviser(first);
    }
}
