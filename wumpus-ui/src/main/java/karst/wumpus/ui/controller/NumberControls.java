package karst.wumpus.ui.controller;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import karst.wumpus.Command;
import karst.wumpus.classic.ClassicRules;
import karst.wumpus.engine.State;
import karst.wumpus.ui.view.PendingInput;

/** Interprets keys and clicks among numbered rooms. A number is typed, or the arrow keys step through the exits. */
final class NumberControls {
    private static final int MOST_DIGITS = 4;

    private final PendingInput pending;
    private final State state;

    NumberControls(PendingInput pending, State state) {
        this.pending = pending;
        this.state = state;
    }

    Gesture read(Input input) {
        if (input instanceof Input.Click click) {
            return click(click.room());
        }
        if (input instanceof Input.Digit digit) {
            String kept = pending.typed().length() < MOST_DIGITS ? pending.typed() : "";
            return new Gesture(pending.typing(kept + digit.digit()));
        }
        return input instanceof Input.Key key ? press(key) : new Gesture(pending);
    }

    private Gesture press(Input.Key key) {
        boolean hasNumber = !pending.typed().isEmpty();
        return switch (key) {
            case EAST, SOUTH -> step(1);
            case WEST, NORTH -> step(-1);
            case BOW ->
                pending.armed() && hasNumber ? aimAt(pending.chosen()) : Gesture.togglingBow(pending, state.hunter());
            case ENTER -> enter();
            case ERASE -> erase();
            case MARK ->
                new Gesture(
                        pending.typing(""),
                        hasNumber ? new Input.NextMark(pending.chosen()) : new Input.Refused("type a room, then M"));
            default -> new Gesture(pending);
        };
    }

    private Gesture step(int by) {
        int from = pending.aim().isEmpty() ? state.hunter().room() : lastAimedAt();
        if (!state.hasVisited(from)) {
            return new Gesture(
                    pending, new Input.Refused("you do not know where room " + from + " leads; type a number"));
        }
        List<Integer> exits = state.cave().exits(from);
        int now = exits.indexOf(pending.chosen());
        int next = Math.floorMod(now < 0 && by < 0 ? by : now + by, exits.size());
        return new Gesture(pending.typing(String.valueOf(exits.get(next))));
    }

    private Gesture enter() {
        if (!pending.armed()) {
            return pending.typed().isEmpty() ? new Gesture(pending) : walkTo(pending.chosen());
        }
        Gesture aimed = pending.typed().isEmpty() ? new Gesture(pending) : aimAt(pending.chosen());
        List<Integer> aim = aimed.pending().aim();
        return aimed.action().isPresent() || aim.isEmpty()
                ? aimed
                : new Gesture(aimed.pending(), new Input.Order(Command.shoot(aim)));
    }

    private Gesture erase() {
        if (!pending.typed().isEmpty() || pending.aim().isEmpty()) {
            return new Gesture(pending.typing(pending.typed().replaceFirst(".$", "")));
        }
        return new Gesture(
                PendingInput.aiming(pending.aim().subList(0, pending.aim().size() - 1)));
    }

    private Gesture click(int room) {
        if (room == state.hunter().room() && pending.aim().isEmpty()) {
            return Gesture.togglingBow(pending, state.hunter());
        }
        if (!pending.armed()) {
            return walkTo(room);
        }
        return !pending.aim().isEmpty() && room == lastAimedAt()
                ? new Gesture(pending, new Input.Order(Command.shoot(pending.aim())))
                : aimAt(room);
    }

    private Gesture walkTo(int room) {
        boolean nextDoor = state.cave().exits(state.hunter().room()).contains(room);
        return Gesture.completing(nextDoor ? new Input.Order(Command.move(room)) : new Input.WalkTo(room));
    }

    private Gesture aimAt(int room) {
        List<Integer> aim =
                Stream.concat(pending.aim().stream(), Stream.of(room)).toList();
        Optional<String> flaw =
                state.cave().isRoom(room) ? ClassicRules.flawInAim(aim) : Optional.of("there is no room " + room);
        return flaw.isPresent()
                ? new Gesture(pending.typing(""), new Input.Refused(flaw.get()))
                : new Gesture(PendingInput.aiming(aim));
    }

    private int lastAimedAt() {
        return pending.aim().get(pending.aim().size() - 1);
    }
}
