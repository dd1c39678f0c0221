package karst.wumpus.ui.controller;

import java.util.List;
import karst.maze.Cell;
import karst.wumpus.Command;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.Lattice;
import karst.wumpus.ui.view.Feature;
import karst.wumpus.ui.view.PendingInput;
import karst.wumpus.ui.view.VisibleCave;

/**
 * Interprets keys and clicks in a pack's cave. The arrows move a pointer. Choosing a closed room shoots into it if the
 * bow is drawn or it is marked as a wumpus's, and else enters it.
 */
final class PackControls {
    private final PendingInput pending;
    private final VisibleCave visible;
    private final Lattice lattice;

    PackControls(PendingInput pending, VisibleCave visible) {
        this.pending = pending;
        this.visible = visible;
        this.lattice = visible.grid().lattice();
    }

    Gesture read(Input input) {
        if (input instanceof Input.Click click) {
            // A click on a number points at it, which is all that a screen without a mouse can do.
            return visible.hasVisited(click.room())
                    ? new Gesture(pendingAt(pending.pointer() == click.room() ? Cave.NOWHERE : click.room()))
                    : choose(click.room(), pendingAt(Cave.NOWHERE));
        }
        if (!(input instanceof Input.Key key)) {
            return new Gesture(pending);
        }
        int from = pending.isPointing() ? pending.pointer() : visible.here();
        return switch (key) {
            case NORTH, EAST, SOUTH, WEST -> {
                int next = lattice.beside(from, key.way().orElseThrow());
                yield new Gesture(pendingAt(next == Cave.NOWHERE ? from : next));
            }
            case BOW -> new Gesture(new PendingInput(!pending.armed(), List.of(), "", pending.pointer()));
            case ENTER -> pending.isPointing() ? choose(from, pending) : new Gesture(pendingAt(from));
            case MARK ->
                pending.isPointing() ? new Gesture(pending, new Input.NextMark(from)) : new Gesture(pendingAt(from));
            default -> new Gesture(pending);
        };
    }

    private Gesture choose(int room, PendingInput after) {
        if (pending.armed() && visible.has(room, Feature.SAFE_MARK)) {
            return new Gesture(
                    after, new Input.Refused("you have marked that room as safe; lower the bow to enter it"));
        }
        Cell cell = lattice.cellOf(room);
        boolean shoots = pending.armed() || visible.has(room, Feature.MARK);
        return new Gesture(after, new Input.Order(shoots ? Command.shoot(cell) : Command.enter(cell)));
    }

    private PendingInput pendingAt(int place) {
        return new PendingInput(pending.armed(), List.of(), "", place);
    }
}
