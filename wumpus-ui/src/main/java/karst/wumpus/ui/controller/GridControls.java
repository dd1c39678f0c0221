package karst.wumpus.ui.controller;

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
import karst.wumpus.ui.view.PendingInput;

/**
 * Interprets keys and clicks in a cave on a grid. Under the textbook's rules a direction first turns the hunter that
 * way.
 */
final class GridControls {
    private final PendingInput pending;
    private final State state;
    private final Lattice lattice;
    private final boolean turns;

    GridControls(PendingInput pending, State state) {
        this.pending = pending;
        this.state = state;
        this.lattice = state.level().grid().lattice();
        this.turns = state.rules().controls() == Rules.Controls.TURNS;
    }

    Gesture read(Input input) {
        if (input instanceof Input.Click click) {
            return click(click.room());
        }
        if (!(input instanceof Input.Key key)) {
            return new Gesture(pending);
        }
        if (pending.isPointing()) {
            return point(key);
        }
        return switch (key) {
            case NORTH, EAST, SOUTH, WEST -> go(key.way().orElseThrow());
            case BOW -> Gesture.togglingBow(pending, state.hunter());
            case MARK -> new Gesture(PendingInput.pointingAt(state.hunter().room()));
            case GRAB -> turns ? Gesture.completing(new Input.Order(Command.GRAB)) : new Gesture(pending);
            case CLIMB -> turns ? Gesture.completing(new Input.Order(Command.CLIMB)) : new Gesture(pending);
            default -> new Gesture(pending);
        };
    }

    private Gesture point(Input.Key key) {
        int next = key.way().map(way -> lattice.beside(pending.pointer(), way)).orElse(Cave.NOWHERE);
        return switch (key) {
            case MARK -> Gesture.completing(new Input.NextMark(pending.pointer()));
            case ENTER -> Gesture.completing(new Input.WalkTo(pending.pointer()));
            case BOW -> Gesture.togglingBow(pending, state.hunter());
            default -> next == Cave.NOWHERE ? new Gesture(pending) : new Gesture(PendingInput.pointingAt(next));
        };
    }

    private Gesture click(int room) {
        int here = state.hunter().room();
        if (room == here) {
            return state.knownSensesIn(here).contains(Sense.GLITTER)
                    ? read(Input.Key.GRAB)
                    : Gesture.togglingBow(pending, state.hunter());
        }
        if (!pending.armed()) {
            return Gesture.completing(new Input.WalkTo(room));
        }
        boolean inLine = room / lattice.width() == here / lattice.width() || (room - here) % lattice.width() == 0;
        return inLine && (turns || lattice.distance(here, room) == 1)
                ? go(lattice.wayBetween(here, room))
                : new Gesture(
                        pending,
                        new Input.Refused(turns ? "an arrow flies straight" : "the arrow reaches only next door"));
    }

    private Gesture go(Direction way) {
        if (!turns && pending.armed() && isSeenEmpty(way)) {
            return new Gesture(pending, new Input.Refused("you have been in that room, and the wumpus is not there"));
        }
        if (!turns) {
            return new Gesture(pending, new Input.Order(pending.armed() ? Command.shoot(way) : Command.move(way)));
        }
        List<Command> commands = new ArrayList<>();
        Direction facing = state.hunter().facing();
        if (way == facing.left()) {
            commands.add(Command.LEFT);
        } else if (way != facing) {
            commands.addAll(Collections.nCopies(way == facing.right() ? 1 : 2, Command.RIGHT));
        }
        commands.add(pending.armed() ? Command.SHOOT : Command.FORWARD);
        return new Gesture(pending, new Input.Order(commands));
    }

    private boolean isSeenEmpty(Direction way) {
        int here = state.hunter().room();
        int room = lattice.behind(here, way);
        return state.level().grid().hasDoor(here, way)
                && (state.hasVisited(room) || state.memory().roosts().contains(room));
    }
}
