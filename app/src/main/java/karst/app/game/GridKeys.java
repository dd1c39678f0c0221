package karst.app.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import karst.wumpus.Command;
import karst.wumpus.Direction;
import karst.wumpus.Sense;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.Lattice;
import karst.wumpus.engine.Rules;
import karst.wumpus.engine.State;

/** What keys and clicks mean on a grid. Under the textbook's rules a direction first turns the hunter that way. */
final class GridKeys {
    private final Hands hands;
    private final State state;
    private final Lattice lattice;
    private final boolean turns;

    GridKeys(Hands hands, State state) {
        this.hands = hands;
        this.state = state;
        this.lattice = state.level().grid().lattice();
        this.turns = state.rules().controls() == Rules.Controls.TURNS;
    }

    Hands.Gesture read(Input input) {
        if (input instanceof Input.Click click) {
            return click(click.room());
        }
        if (!(input instanceof Input.Key key)) {
            return hands.only();
        }
        if (hands.pointer() != Cave.NOWHERE) {
            return point(key);
        }
        return switch (key) {
            case NORTH, EAST, SOUTH, WEST -> go(key.way().orElseThrow());
            case BOW -> hands.togglingBow(state);
            case MARK -> pointingAt(state.hunter().room());
            case GRAB -> turns ? Hands.FREE.doing(new Input.Order(Command.GRAB)) : hands.only();
            case CLIMB -> turns ? Hands.FREE.doing(new Input.Order(Command.CLIMB)) : hands.only();
            default -> hands.only();
        };
    }

    private Hands.Gesture point(Input.Key key) {
        int next = key.way().map(way -> lattice.beside(hands.pointer(), way)).orElse(Cave.NOWHERE);
        return switch (key) {
            case MARK -> Hands.FREE.doing(new Input.Mark(hands.pointer()));
            case ENTER -> Hands.FREE.doing(new Input.WalkTo(hands.pointer()));
            case BOW -> hands.togglingBow(state);
            default -> next == Cave.NOWHERE ? hands.only() : pointingAt(next);
        };
    }

    private static Hands.Gesture pointingAt(int place) {
        return new Hands(false, List.of(), "", place).only();
    }

    private Hands.Gesture click(int room) {
        int here = state.hunter().room();
        if (room == here) {
            return state.knownSensesIn(here).contains(Sense.GLITTER) ? read(Input.Key.GRAB) : hands.togglingBow(state);
        }
        if (!hands.armed()) {
            return Hands.FREE.doing(new Input.WalkTo(room));
        }
        boolean inLine = room / lattice.width() == here / lattice.width() || (room - here) % lattice.width() == 0;
        return inLine && (turns || lattice.distance(here, room) == 1)
                ? go(lattice.wayBetween(here, room))
                : hands.doing(
                        new Input.Refused(turns ? "an arrow flies straight" : "the arrow reaches only next door"));
    }

    private Hands.Gesture go(Direction way) {
        if (!turns) {
            return hands.doing(new Input.Order(hands.armed() ? Command.shoot(way) : Command.move(way)));
        }
        List<Command> commands = new ArrayList<>();
        Direction facing = state.hunter().facing();
        if (way == facing.left()) {
            commands.add(Command.LEFT);
        } else if (way != facing) {
            commands.addAll(Collections.nCopies(way == facing.right() ? 1 : 2, Command.RIGHT));
        }
        commands.add(hands.armed() ? Command.SHOOT : Command.FORWARD);
        return hands.doing(new Input.Order(commands));
    }
}
